//! The generator: from one folder of schemas to one module of Rust. It knows no format by name.

mod alternatives;
mod config;
mod conjunction;
mod declare;
mod delegate;
mod emit;
mod error;
mod excerpt;
mod folder;
mod keywords;
mod load;
mod lower;
mod model;
mod names;
mod pattern;

// Schema numbers must compare here exactly as they will at run time.
#[allow(dead_code)]
#[path = "../src/model/num.rs"]
mod num;

pub use error::Error;
pub use folder::Folder;
#[cfg(test)]
pub use pattern::compile as compile_pattern;

pub struct Module {
    pub code: String,
    /// What the schema says and the types do not act on, though no verdict depends on it.
    pub warnings: Vec<String>,
}

/// Gives exact types, or an error that says what in the schema is not supported.
pub fn generate(folder: &Folder) -> Result<Module, Error> {
    let config = config::Config::read(folder)?;
    let mut files = load::Files::load(folder, &config)?;
    delegate::set_aside(&mut files)?;
    let mut model = lower::lower(&files)?;
    names::assign(&mut model, &config)?;
    let declarations = declare::declare(&model)?;
    let excerpts = excerpt::excerpts(&files, &model)?;
    let file = emit::module(&model, &declarations, &excerpts)?;
    Ok(Module {
        code: prettyplease::unparse(&file),
        warnings: model.warnings.iter().map(Error::to_string).collect(),
    })
}
