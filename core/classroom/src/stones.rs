use crate::register::Joins;
use crate::{PupilId, Result, Store};

impl Store {
    /// How many right answers a child has given in the training ground, on any tablet. Guests share one count.
    pub fn stones(&self, pupil: Option<PupilId>) -> Result<u32> {
        let pupil = pupil.unwrap_or(PupilId(0));
        self.read(|db| {
            let joins = Joins::read(db)?;
            let records = joins.groups().remove(&joins.root(pupil.0)).unwrap_or_else(|| vec![pupil]);
            let mut query = db.prepare_cached(
                "SELECT count(*) FROM answers
                 WHERE pupil = ? AND mark & 1 = 1 AND (mode GLOB 'training*' OR mode GLOB 'check*')",
            )?;
            records.iter().map(|record| Ok(query.query_row([record.0], |row| row.get::<_, u32>(0))?)).sum()
        })
    }
}
