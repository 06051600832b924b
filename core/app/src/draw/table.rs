//! The layout that both games share: a board, and a hand area that stays in one place.

use super::palette::{PARCHMENT, WHITE};
use super::{Canvas, Font, GAP, Key, Piece, Plate, TOUCH, motion};
use crate::Area;
use crate::party::{Colour, Player};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Tabletop {
    pub board: Area,
    /// Beside the board on a wide stage, below it on a tall one.
    pub hand: Area,
    panel: Area,
}

impl Tabletop {
    pub(crate) fn new(stage: Area) -> Self {
        let mut board = stage;
        let panel = if stage.is_wide() {
            let panel = board.cut_right((stage.width * 0.3).clamp(304.0, 460.0).min(stage.width * 0.5).floor());
            board.width += GAP;
            panel
        } else {
            let panel = board.cut_bottom((stage.height * 0.29).clamp(304.0, 420.0).min(stage.height * 0.5).floor());
            board.height += GAP;
            panel
        };
        Self { board, hand: panel.inset(if panel.side() > 304.0 { 14.0 } else { 10.0 }), panel }
    }

    /// The hand area as a part to look at and a part to touch, which is `height` high where they are stacked.
    pub(crate) fn split_hand(self, height: f32) -> (Area, Area) {
        let mut look = self.hand;
        let touch =
            if self.is_tall() { look.cut_right(look.width * 0.47) } else { look.cut_bottom(height.min(look.height)) };
        (look, touch)
    }

    /// Whether the hand area lies below the board.
    pub(crate) fn is_tall(self) -> bool {
        self.panel.y > 0.0
    }

    /// The part of the board that is clear of its corner buttons.
    pub(crate) fn card_room(self) -> Area {
        let mut room = self.board.inset(GAP);
        if room.height < 504.0 {
            room.cut_left(TOUCH);
        } else {
            room.cut_top(TOUCH);
        }
        room
    }

    /// Where a card that covers the board goes.
    pub(crate) fn card(self) -> Area {
        self.card_room().at_most(860.0, 640.0)
    }
}

impl Piece<'_> {
    /// A knight on a base of its colour, which sets it off from the scenery. The knight of this turn has a halo.
    pub(crate) fn pawn(&mut self, area: Area, colour: Colour, active: bool) -> &mut Self {
        if active {
            let halo = Area::around(area.centre(), area.height * 1.08, area.height * 1.08);
            self.plate(
                halo,
                Plate { outline: colour.paint(), ..Plate::outlined(WHITE & 0xC0FF_FFFF).rounded(halo.height) },
            );
        }
        let base = area.part(0.1, 0.84, 0.8, 0.2);
        self.plate(base, Plate { outline: WHITE, outline_width: 2.0, ..Plate::outlined(colour.paint()) })
            .sprite(area, colour.art(""))
    }
}

impl Canvas<'_> {
    pub(crate) fn hand_panel(&mut self, table: Tabletop, colour: u32) {
        let plate = Plate { outline: colour, outline_width: 6.0, ..Plate::outlined(PARCHMENT).rounded(0.0) };
        self.add("hand", table.panel).plate(table.panel, plate);
    }

    /// Whose turn it is.
    pub(crate) fn banner(&mut self, area: Area, player: &Player) {
        let mut inside = area.inset(5.0);
        let (head, badge) = (inside.cut_left(inside.height), inside.cut_right(inside.height));
        let name = player.name(self.words);
        let label = crate::say!(self.words, "turn-of", name = &name);
        let mut piece = self.add(format!("turn-{}", player.colour.id()), area);
        piece.label(label).plate(area, Plate::outlined(player.colour.paint())).motion(motion::pop(0));
        piece.sprite(head, player.head()).sprite(badge, player.colour.art("-badge"));
        piece.plate(inside, Plate::flat(WHITE).rounded(12.0)).words(inside.inset(3.0), name, Font::bold(30.0));
    }

    /// `leave`, and `repeat` where there is a voice, in the board's corner.
    pub(crate) fn corner_keys(&mut self, table: Tabletop, voice: bool, stacked: bool) {
        let first = Area::new(table.board.x + GAP, table.board.y + GAP, TOUCH, TOUCH);
        if voice {
            let second = if stacked { first.shifted(0.0, TOUCH + GAP) } else { first.shifted(TOUCH + GAP, 0.0) };
            self.key(second, Key::icon("repeat", "icon/speaker", self.words.get("say-again")));
        }
        self.key(first, Key::icon("leave", "icon/home", self.words.get("leave-game")));
    }
}
