//! The player's preferences, and what they have learnt.

use bevy::prelude::*;
use mancala_save::{Progress, Settings, Speed};

use crate::flow::{AddRequest, Flow};
use crate::i18n::{Language, Words};
use crate::platform::{Launch, PageLanguage};
use crate::widgets::{Canvas, Look};

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Preferences>().0.clone();
    let language = language(&settings, app.world().resource());
    let is_stale = resource_changed::<Preferences>.or_eager(resource_changed::<Launch>);
    app.insert_resource(Words::new(language))
        .insert_resource(Look::new(&settings))
        .add_request::<ChangeSettings>()
        .add_request::<Learnt>()
        .add_systems(
            PreUpdate,
            (handle_changes, restyle.run_if(is_stale)).chain().in_set(Flow::Settings),
        );
}

#[derive(Resource, Deref, PartialEq)]
pub struct Preferences(pub Settings);

#[derive(Resource, Deref, PartialEq)]
pub struct Learning(pub Progress);

#[derive(Message)]
pub struct ChangeSettings(pub Settings);

#[derive(Message)]
pub struct Learnt(pub Progress);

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

impl Learning {
    /// The message that ends the tutorial's offer, if it is still being made.
    pub fn without_offer(&self) -> Option<Learnt> {
        (!self.tutorial_offered).then(|| {
            let mut progress = self.0.clone();
            progress.tutorial_offered = true;
            Learnt(progress)
        })
    }
}

fn handle_changes(
    mut changes: MessageReader<ChangeSettings>,
    mut preferences: ResMut<Preferences>,
    mut lessons: MessageReader<Learnt>,
    mut learning: ResMut<Learning>,
) {
    for ChangeSettings(settings) in changes.read() {
        preferences.set_if_neq(Preferences(settings.clone()));
    }
    for Learnt(progress) in lessons.read() {
        learning.set_if_neq(Learning(progress.clone()));
    }
}

fn language(settings: &Settings, launch: &Launch) -> &'static Language {
    Language::best_for(settings.language.iter().chain(&launch.languages))
}

fn restyle(
    preferences: Res<Preferences>,
    launch: Res<Launch>,
    mut words: ResMut<Words>,
    mut look: ResMut<Look>,
    mut page_language: ResMut<PageLanguage>,
) {
    look.set_if_neq(Look::new(&preferences));
    let language = language(&preferences, &launch);
    page_language.set_if_neq(PageLanguage(language.tag));
    if language.tag != words.tag() {
        *words = Words::new(language);
    }
}
