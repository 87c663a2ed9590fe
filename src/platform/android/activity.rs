//! The Rust half of `MancalaActivity.java`, which hears what a plain `NativeActivity` cannot.
#![expect(unsafe_code, reason = "Java finds these functions by name")]

use jni::errors::{LogErrorAndDefault, Result};
use jni::objects::{JByteArray, JClass, JObject, JString};
use jni::{Env, EnvUnowned, jni_sig, jni_str};

use super::java::call;
use crate::platform::requests::{Delivery, deliver};
use crate::platform::{LARGEST_OPENED, phone};

pub fn choose_file(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "chooseFile", "(I)V", LARGEST_OPENED as i32 + 1)?.v()
}

pub fn save_file(env: &mut Env, activity: &JObject, name: &str, text: &str) -> Result<()> {
    let (name, bytes) = (JString::new(env, name)?, env.byte_array_from_slice(text.as_bytes())?);
    call!(env, activity, "saveFile", "(Ljava/lang/String;[B)V", &name, &bytes)?.v()
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_mancala_app_MancalaActivity_fileOpened<'a>(
    mut env: EnvUnowned<'a>,
    _class: JClass<'a>,
    bytes: JByteArray<'a>,
) {
    env.with_env(|env| env.convert_byte_array(&bytes).map(Delivery::Text).map(deliver))
        .resolve::<LogErrorAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_mancala_app_MancalaActivity_fileFailed<'a>(
    mut env: EnvUnowned<'a>,
    _class: JClass<'a>,
    cause: JString<'a>,
) {
    env.with_env(|env| cause.try_to_string(env).map(Delivery::Failed).map(deliver))
        .resolve::<LogErrorAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_mancala_app_MancalaActivity_linkOpened<'a>(
    mut env: EnvUnowned<'a>,
    _class: JClass<'a>,
    link: JString<'a>,
) {
    env.with_env(|env| link.try_to_string(env).map(phone::open_link))
        .resolve::<LogErrorAndDefault>();
}
