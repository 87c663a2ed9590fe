//! The share sheet and the file chooser.

use std::cell::OnceCell;
use std::fs;
use std::io;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSError, NSObject, NSObjectProtocol, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIDocumentPickerDelegate, UIDocumentPickerViewController,
};
use objc2_uniform_type_identifiers::UTTypeData;

use super::scene;
use crate::platform::{Delivery, opened_file, requests};

thread_local! {
    /// A chooser does not keep its delegate alive.
    static DELEGATE: OnceCell<Retained<ChooserDelegate>> = const { OnceCell::new() };
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct ChooserDelegate;

    unsafe impl NSObjectProtocol for ChooserDelegate {}

    // SAFETY: the method has the protocol's signature.
    unsafe impl UIDocumentPickerDelegate for ChooserDelegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn chosen(&self, _chooser: &UIDocumentPickerViewController, copies: &NSArray<NSURL>) {
            if let Some(copy) = copies.firstObject().and_then(|url| url.to_file_path()) {
                opened_file::deliver(&copy);
                // The system clears its temporary folder in time anyway.
                let _ = fs::remove_file(copy);
            }
        }
    }
);

pub fn choose() -> io::Result<()> {
    let main = main_thread()?;
    // SAFETY: it is a constant.
    let any_file = NSArray::from_slice(&[unsafe { UTTypeData }]);
    // A copy can be read without asking for access, and has been downloaded from any cloud.
    let chooser = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
        main.alloc(),
        &any_file,
        true,
    );
    DELEGATE.with(|delegate| {
        // SAFETY: NSObject's `init` is all that it needs.
        let delegate =
            delegate.get_or_init(|| unsafe { msg_send![ChooserDelegate::alloc(main), init] });
        chooser.setDelegate(Some(ProtocolObject::from_ref(&**delegate)));
    });
    scene::present(&chooser)
}

/// The sheet offers Save to Files among the apps.
pub fn share_file(name: &str, text: &str) -> io::Result<()> {
    let path = std::env::temp_dir().join(name);
    fs::write(&path, text)?;
    let file = NSURL::from_file_path(path).ok_or(io::ErrorKind::InvalidFilename)?;
    scene::present(&*share_sheet(file.into())?)
}

pub fn share_text(text: &str) -> io::Result<()> {
    let sheet = share_sheet(NSString::from_str(text).into())?;
    let report =
        RcBlock::new(|_: *mut NSString, is_done: Bool, _: *mut NSArray, _: *mut NSError| {
            if is_done.as_bool() {
                requests::deliver(Delivery::Shared);
            }
        });
    // SAFETY: the sheet copies the block, which has the handler's signature.
    unsafe { sheet.setCompletionWithItemsHandler(RcBlock::as_ptr(&report)) };
    scene::present(&sheet)
}

fn share_sheet(item: Retained<AnyObject>) -> io::Result<Retained<UIActivityViewController>> {
    let (sheet, items) = (main_thread()?.alloc(), NSArray::from_retained_slice(&[item]));
    // SAFETY: strings and files are valid items to share.
    Ok(unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    })
}

fn main_thread() -> io::Result<MainThreadMarker> {
    MainThreadMarker::new().ok_or_else(|| io::Error::other("this is not the main thread"))
}
