//! Calls into Android's Java classes, so that the app needs no Java of its own.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::log::warn;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

/// `call!(env, object, "method", signature, arguments…)`, or with `static "class"` for the object.
macro_rules! call {
    ($env:ident, static $class:literal, $method:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_static_method(jni_str!($class), jni_str!($method), jni_sig!($signature), &[$($argument.into()),*])
    };
    ($env:ident, $object:expr, $method:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($object, jni_str!($method), jni_sig!($signature), &[$($argument.into()),*])
    };
}

/// `new!(env, "class", signature, argument)`
macro_rules! new {
    ($env:ident, $class:literal, $signature:literal, $argument:expr) => {
        $env.new_object(jni_str!($class), jni_sig!($signature), &[$argument.into()])
    };
}

pub fn app() -> &'static AndroidApp {
    ANDROID_APP.get().expect("android_main sets it first")
}

/// Runs `work` on this thread, with the activity.
#[expect(unsafe_code, reason = "the activity arrives as a raw reference")]
pub fn call<T>(work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    JavaVM::singleton()?.attach_current_thread(|env| {
        let activity = app().activity_as_ptr().cast();
        // SAFETY: it is a global reference that lasts as long as `app()`, and the cast only borrows it.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
        work(env, &activity)
    })
}

/// Runs `work` soon on the one thread that may touch views.
pub fn on_main_thread(work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
    app().run_on_java_main_thread(Box::new(|| {
        if let Err(cause) = call(work) {
            warn!("a call to Android failed: {cause}");
        }
    }));
}

pub fn is_destroyed(env: &mut Env, activity: &JObject) -> Result<bool> {
    call!(env, activity, "isDestroyed", "()Z")?.z()
}

/// Unlike `exit`, this does not run destructors under the feet of Android's own threads.
pub fn end_process() {
    let id = std::process::id().cast_signed();
    let _ = call(|env, _| call!(env, static "android/os/Process", "killProcess", "(I)V", id)?.v());
}

/// Goes to the home screen, and keeps the app ready.
pub fn leave(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "moveTaskToBack", "(Z)Z", true).map(drop)
}

/// How far bars and notches reach in: left, top, right and bottom. The content rectangle would not
/// do, as it is the whole window from Android 15 on.
pub fn insets(env: &mut Env, activity: &JObject) -> Result<[i32; 4]> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    let view = call!(env, window, "getDecorView", "()Landroid/view/View;")?.l()?;
    let insets = call!(env, view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if insets.is_null() {
        return Ok([0; 4]);
    }
    Ok([
        call!(env, &insets, "getSystemWindowInsetLeft", "()I")?.i()?,
        call!(env, &insets, "getSystemWindowInsetTop", "()I")?.i()?,
        call!(env, &insets, "getSystemWindowInsetRight", "()I")?.i()?,
        call!(env, &insets, "getSystemWindowInsetBottom", "()I")?.i()?,
    ])
}

pub fn copy(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (clipboard, text) = (clipboard(env, activity)?, JString::new(env, text)?);
    call!(env, clipboard, "setText", "(Ljava/lang/CharSequence;)V", &text)?.v()
}

pub fn paste(env: &mut Env, activity: &JObject) -> Result<String> {
    let clipboard = clipboard(env, activity)?;
    let text = call!(env, clipboard, "getText", "()Ljava/lang/CharSequence;")?.l()?;
    to_string(env, &text)
}

fn clipboard<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let name = JString::new(env, "clipboard")?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?.l()
}

/// Opens the share sheet.
pub fn share(env: &mut Env, activity: &JObject, subject: &str, text: &str) -> Result<()> {
    let action = JString::new(env, "android.intent.action.SEND")?;
    let send = new!(env, "android/content/Intent", "(Ljava/lang/String;)V", &action)?;
    let kind = JString::new(env, "text/plain")?;
    call!(env, &send, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind)?;
    for (key, value) in
        [("android.intent.extra.SUBJECT", subject), ("android.intent.extra.TEXT", text)]
    {
        let (key, value) = (JString::new(env, key)?, JString::new(env, value)?);
        call!(
            env,
            &send,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &key,
            &value
        )?;
    }
    let no_title = JObject::null();
    let sheet = call!(
        env,
        static "android/content/Intent",
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        &send,
        &no_title
    )?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &sheet.l()?)?.v()
}

/// A dialog with one text field.
pub struct Prompt {
    dialog: Global<JObject<'static>>,
    field: Global<JObject<'static>>,
}

impl Prompt {
    pub fn show(env: &mut Env, activity: &JObject, question: &str, text: &str) -> Result<Prompt> {
        /// `android.R.string.ok`
        const OK: i32 = 0x0104_000a;
        let (question, text) = (JString::new(env, question)?, JString::new(env, text)?);
        let field = new!(env, "android/widget/EditText", "(Landroid/content/Context;)V", activity)?;
        call!(env, &field, "setSingleLine", "()V")?;
        call!(env, &field, "append", "(Ljava/lang/CharSequence;)V", &text)?;
        call!(env, &field, "requestFocus", "()Z")?;

        let builder =
            new!(env, "android/app/AlertDialog$Builder", "(Landroid/content/Context;)V", activity)?;
        call!(
            env,
            &builder,
            "setTitle",
            "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;",
            &question
        )?;
        call!(
            env,
            &builder,
            "setView",
            "(Landroid/view/View;)Landroid/app/AlertDialog$Builder;",
            &field
        )?;
        call!(
            env,
            &builder,
            "setPositiveButton",
            "(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
            OK,
            &JObject::null()
        )?;
        let dialog = call!(env, builder, "show", "()Landroid/app/AlertDialog;")?.l()?;
        Ok(Prompt { dialog: env.new_global_ref(dialog)?, field: env.new_global_ref(field)? })
    }

    pub fn is_showing(&self, env: &mut Env) -> Result<bool> {
        call!(env, &self.dialog, "isShowing", "()Z")?.z()
    }

    pub fn line(&self, env: &mut Env) -> Result<String> {
        let text = call!(env, &self.field, "getText", "()Landroid/text/Editable;")?.l()?;
        to_string(env, &text)
    }
}

fn to_string(env: &mut Env, text: &JObject) -> Result<String> {
    if text.is_null() {
        return Ok(String::new());
    }
    let text = call!(env, text, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}
