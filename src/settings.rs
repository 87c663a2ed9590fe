//! The preferences, and the words that follow from them.

use bevy::prelude::*;
use mancala_save::{Settings, Speed};

use crate::flow::{AddRequest, Flow};
use crate::i18n::{Language, Words};
use crate::platform::{Launch, PageLanguage};

use crate::widgets::{Canvas, Look};

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Preferences>().0.clone();
    let language = language(&settings, app.world().resource());
    let is_stale = resource_changed::<Preferences>.or_eager(resource_changed::<Launch>);
    app.insert_resource(Words::new(language))
        .insert_resource(Look::new(&settings, default()))
        .add_request::<ChangeSettings>()
        .add_systems(
            PreUpdate,
            (handle_changes, restyle.run_if(is_stale)).chain().in_set(Flow::Settings),
        );
}

#[derive(Resource, Deref, PartialEq)]
pub struct Preferences(pub Settings);

#[derive(Message)]
pub struct ChangeSettings(pub Settings);

impl Preferences {
    /// Lets widgets change a copy, and sends that if they did.
    pub fn edit(&self, canvas: &Canvas, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.0.clone();
        edit(&mut settings);
        if settings != self.0 {
            canvas.send(ChangeSettings(settings));
        }
    }

    /// How many seconds of animation pass in a second.
    pub fn pace(&self) -> f32 {
        match self.speed {
            Speed::Slow => 0.6,
            Speed::Normal => 1.0,
            Speed::Fast => 1.8,
        }
    }
}

fn handle_changes(
    mut changes: MessageReader<ChangeSettings>,
    mut preferences: ResMut<Preferences>,
) {
    for ChangeSettings(settings) in changes.read() {
        preferences.set_if_neq(Preferences(settings.clone()));
    }
}

fn language(settings: &Settings, launch: &Launch) -> &'static Language {
    Language::best_for(settings.language.iter().chain(&launch.languages))
}

fn restyle(
    preferences: Res<Preferences>,
    launch: Res<Launch>,
    mut words: ResMut<Words>,
    mut page_language: ResMut<PageLanguage>,
) {
    let language = language(&preferences, &launch);
    page_language.set_if_neq(PageLanguage(language.tag));
    if language.tag != words.tag() {
        *words = Words::new(language);
    }
}
