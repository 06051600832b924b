/// A short first-in, first-out queue without a heap.
#[derive(Debug, Clone)]
pub(crate) struct Queue<T, const N: usize>([Option<T>; N]);

impl<T: Copy, const N: usize> Queue<T, N> {
    pub(crate) const fn new() -> Self {
        Self([None; N])
    }

    /// Whether there was room.
    pub(crate) fn push(&mut self, item: T) -> bool {
        self.0.iter_mut().find(|slot| slot.is_none()).map(|slot| *slot = Some(item)).is_some()
    }

    pub(crate) fn first(&self) -> Option<T> {
        self.0[0]
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        let first = self.0[0].take();
        self.0.rotate_left(1);
        first
    }
}
