//! Checks against other people's documents, which `REAL_DOCUMENTS` names the folder of.

use crate::python::holds_in_python;
use crate::{cli, edit};
use agent_contracts::agentguides::Guide;
use agent_contracts::{Contract, panwrite, wtfp};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use testkit::oracle::{read, same};

fn real(folder: &str) -> PathBuf {
    Path::new(&std::env::var_os("REAL_DOCUMENTS").expect("REAL_DOCUMENTS is not set")).join(folder)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn actions_check_clean_and_round_trip() {
    fn check<T: Contract>(format: &str, files: &str) {
        let summary = format!("checked {files}: 0 errors, 0 warnings\n");
        assert_eq!(cli::run(&real(format), &format!("check {format} ."), ""), (0, summary));
        for path in entries(&real(format)).filter(|path| path.extension().is_some()) {
            let action = T::from_json(fs::read(&path).unwrap()).unwrap();
            assert!(same(&action.to_json().unwrap().parse().unwrap(), &read(&path)), "{path:?}");
        }
    }
    check::<wtfp::Action>("wtfp", "16 files");
    check::<panwrite::Action>("panwrite", "1 file");
}

#[test]
fn guides_check_clean_and_come_back_byte_for_byte() {
    let summary = "checked 17 files: 0 errors, 0 warnings\n".to_owned();
    assert_eq!(cli::run(&real("agentguides"), "check agentguides .", ""), (0, summary));
    for folder in entries(&real("agentguides")).filter(|path| path.is_dir()) {
        for (path, file) in Guide::load(folder.join("steps")).unwrap().files() {
            assert_eq!(file.to_string().into_bytes(), fs::read(path).unwrap(), "{path:?}");
        }
    }
}

#[test]
fn steps_differ_to_the_runtime_only_by_the_edit() {
    const SCRIPT: &str = "
def holds(before, after, old, new):
    return load(before) == old and load(after) == new
";
    let mut cases = Vec::new();
    for folder in entries(&real("agentguides")).filter(|path| path.is_dir()) {
        for (_, file) in Guide::load(folder).unwrap().files() {
            let (before, old) = (file.to_string(), json!(file.frontmatter()));
            for new in edit::edits(&old).iter().map(|edit| edit.apply(&old)) {
                let Some(after) = edit::edited(&before, &new) else { continue };
                cases.push(json!([before, after, old, new]));
            }
        }
    }
    println!("{} edits", cases.len());
    assert!(cases.len() > 500);
    holds_in_python(SCRIPT, &cases);
}
