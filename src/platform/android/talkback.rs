//! Describes the screen to TalkBack.
#![expect(unsafe_code, reason = "AccessKit uses another version of the jni crate")]

use std::sync::Mutex;

use accesskit_android::{InjectingAdapter, jni as their_jni};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use jni::errors::{Error, Result};
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::java::{self, call};
use crate::platform::phone::{self, ScreenReader};

static ADAPTER: Mutex<Option<InjectingAdapter>> = Mutex::new(None);

pub fn plugin(app: &mut App) {
    java::on_main_thread(attach);
    app.add_systems(Last, describe);
}

fn attach(env: &mut Env, activity: &JObject) -> Result<()> {
    let view = java::root_view(env, activity)?;
    // SAFETY: both pointers are valid on this thread until the function returns.
    let (env, view) = unsafe {
        let env = their_jni::JNIEnv::from_raw(env.get_raw().cast());
        (env, their_jni::objects::JObject::from_raw(view.as_raw().cast()))
    };
    let mut env = env.map_err(|_| Error::NullPtr("JNIEnv"))?;
    if let Ok(mut adapter) = ADAPTER.lock() {
        *adapter = Some(InjectingAdapter::new(&mut env, &view, ScreenReader, ScreenReader));
    }
    Ok(())
}

fn describe(egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    let Some(screen) = phone::description(&mut context, output).cloned() else { return };
    java::on_main_thread(|env, activity| {
        // The adapter goes on after TalkBack is turned off, and Android ends an app for that.
        let manager = java::service(env, activity, "accessibility")?;
        if call!(env, manager, "isEnabled", "()Z")?.z()?
            && let Ok(Some(adapter)) = ADAPTER.lock().as_deref_mut()
        {
            adapter.update_if_active(|| screen);
        }
        Ok(())
    });
}
