//! The system's dialogs: one that asks for a line, and one that explains a failure.

use std::thread;
use std::time::Duration;

use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::{Env, jni_sig, jni_str};

use super::java::{self, call, new};

/// Returns whether it asked.
pub fn ask_for_line(
    question: &str,
    text: &str,
    reply: impl FnOnce(String) + Send + 'static,
) -> bool {
    /// `WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE`
    const WITH_KEYBOARD: i32 = 5;
    let (question, text) = (question.to_owned(), text.to_owned());
    java::on_main_thread(move |env, activity| {
        let text = JString::new(env, text)?;
        let field = new!(env, "android/widget/EditText", "(Landroid/content/Context;)V", activity)?;
        call!(env, &field, "setSingleLine", "()V")?;
        call!(env, &field, "append", "(Ljava/lang/CharSequence;)V", &text)?;
        call!(env, &field, "requestFocus", "()Z")?;

        let dialog = create(env, activity, &question)?;
        call!(env, &dialog, "setView", "(Landroid/view/View;)V", &field)?;
        let window = call!(env, &dialog, "getWindow", "()Landroid/view/Window;")?.l()?;
        call!(env, window, "setSoftInputMode", "(I)V", WITH_KEYBOARD)?;
        let field = env.new_global_ref(field)?;
        show(env, dialog, move |env| {
            let line = call!(env, &field, "getText", "()Landroid/text/Editable;")?.l()?;
            java::to_string(env, &line).map(reply)
        })
    });
    true
}

/// Shows `text`, and ends the app once it has been read.
pub fn show_last_words(text: &str) {
    let text = text.to_owned();
    java::on_main_thread(move |env, activity| {
        let (dialog, text) = (create(env, activity, "Mancala")?, JString::new(env, text)?);
        call!(env, &dialog, "setMessage", "(Ljava/lang/CharSequence;)V", &text)?;
        // A process that died with its activity on the screen would be started again.
        show(env, dialog, |_| {
            java::with_activity(|env, activity| call!(env, activity, "finish", "()V")?.v())
        })
    });
}

/// A dialog with a title and an OK button.
fn create<'a>(env: &mut Env<'a>, activity: &JObject, title: &str) -> Result<JObject<'a>> {
    /// `android.R.string.ok`
    const OK: i32 = 0x0104_000a;
    let builder =
        new!(env, "android/app/AlertDialog$Builder", "(Landroid/content/Context;)V", activity)?;
    call!(
        env,
        &builder,
        "setPositiveButton",
        "(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
        OK,
        &JObject::null()
    )?;
    let dialog = call!(env, builder, "create", "()Landroid/app/AlertDialog;")?.l()?;
    let title = JString::new(env, title)?;
    call!(env, &dialog, "setTitle", "(Ljava/lang/CharSequence;)V", &title)?;
    Ok(dialog)
}

fn show(
    env: &mut Env,
    dialog: JObject,
    on_close: impl FnOnce(&mut Env) -> Result<()> + Send + 'static,
) -> Result<()> {
    call!(env, &dialog, "show", "()V")?;
    let dialog = env.new_global_ref(dialog)?;
    // A listener would take a Java class, which a build without the SDK lacks.
    thread::spawn(move || {
        while let Ok(true) =
            java::with_activity(|env, _| call!(env, &dialog, "isShowing", "()Z")?.z())
        {
            thread::sleep(Duration::from_millis(100));
        }
        java::on_main_thread(|env, _| on_close(env));
    });
    Ok(())
}

/// Waits for the last words to be read. Android shows nothing while its events go unanswered.
pub fn halt() -> ! {
    loop {
        java::app().poll_events(None, |_| {});
    }
}
