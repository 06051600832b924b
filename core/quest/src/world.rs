//! Every encounter, parsed once.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;

use crate::Place;
use crate::check::Problem;
use crate::script::{Effect, Encounter, Site};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/world/encounters");

static BUILT_IN: LazyLock<World> = LazyLock::new(|| {
    World::parse(FILES.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?))))
});

/// The id of every encounter.
pub fn encounter_ids() -> impl Iterator<Item = &'static str> {
    BUILT_IN.encounters.iter().map(|encounter| encounter.id.as_str())
}

#[derive(Default)]
pub(crate) struct World {
    pub(crate) encounters: Vec<Encounter>,
    /// Files that did not parse, and are left out. The tests allow none.
    pub(crate) unread: Vec<Problem>,
    by_id: BTreeMap<String, usize>,
    by_place: Vec<Vec<usize>>,
}

impl World {
    pub(crate) fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Reads files given as name and text.
    pub(crate) fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
        let mut world = Self::default();
        // Sorted, so that a seed gives the same game whatever order the files were listed in.
        for (file, text) in files.into_iter().collect::<BTreeMap<_, _>>() {
            match options.from_str::<Vec<Encounter>>(text) {
                Ok(encounters) => encounters.into_iter().for_each(|encounter| world.add(file, encounter)),
                Err(error) => world.unread.push(Problem { file: file.to_owned(), text: error.to_string() }),
            }
        }
        let at = |place| (0..world.encounters.len()).filter(|&at| world.encounters[at].happens_at(place)).collect();
        world.by_place = Place::all().map(at).collect();
        world
    }

    fn add(&mut self, file: &str, mut encounter: Encounter) {
        if encounter.at.is_empty() {
            encounter.at.extend(Place::from_id(file).map(Site::At));
        }
        file.clone_into(&mut encounter.file);
        let cards = encounter.effects().into_iter().filter_map(|effect| match effect {
            Effect::Card(card) => Some(*card),
            _ => None,
        });
        encounter.cards = cards.collect();
        self.by_id.insert(encounter.id.clone(), self.encounters.len());
        self.encounters.push(encounter);
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Encounter> {
        self.by_id.get(id).map(|&index| &self.encounters[index])
    }

    pub(crate) fn at(&self, place: Place) -> impl Iterator<Item = &Encounter> {
        self.by_place[place.index()].iter().map(|&index| &self.encounters[index])
    }
}

impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "World of {} encounters", self.encounters.len())
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
