use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Unavailable(
            "this command is not written yet".into(),
        ))
    }
}
