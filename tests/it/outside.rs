//! Checks against what this repository does not hold. `.ci/run` runs them when it can.

use crate::{cli, step_file};
use agent_contracts::agentguides::{Frontmatter, Guide, StepFile};
use agent_contracts::{Contract, panwrite, wtfp};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use testkit::laws;
use testkit::oracle::{read, same};

fn real(folder: &str) -> PathBuf {
    Path::new(&std::env::var_os("REAL_DOCUMENTS").expect("REAL_DOCUMENTS is not set")).join(folder)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

#[test]
#[ignore = "needs REAL_DOCUMENTS"]
fn real_actions_check_clean_and_round_trip() {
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
#[ignore = "needs REAL_DOCUMENTS"]
fn real_guides_check_clean_and_come_back_byte_for_byte() {
    let summary = "checked 17 files: 0 errors, 0 warnings\n".to_owned();
    assert_eq!(cli::run(&real("agentguides"), "check agentguides .", ""), (0, summary));
    for folder in entries(&real("agentguides")).filter(|path| path.is_dir()) {
        for (path, file) in Guide::load(folder.join("steps")).unwrap().files() {
            assert_eq!(file.to_string().into_bytes(), fs::read(path).unwrap(), "{path:?}");
        }
    }
}

#[test]
#[ignore = "needs PYTHON, with PyYAML"]
fn pyyaml_reads_what_we_write() {
    const SCRIPT: &str = "
import json, sys, yaml
pairs = json.load(open(sys.argv[1], encoding='utf-8'))
print(sum(yaml.safe_load(text) == data for text, data in pairs))
";
    let generated = laws::samples(proptest::prelude::any::<Frontmatter>(), 500);
    let pairs =
        Vec::from_iter(step_file::awkward().into_iter().chain(generated).map(|frontmatter| {
            let text = StepFile::new(frontmatter.clone(), "").unwrap().to_string();
            json!([text.strip_suffix("---\n").unwrap(), frontmatter])
        }));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, json!(pairs).to_string()).unwrap();
    let mut python = Command::new(std::env::var_os("PYTHON").expect("PYTHON is not set"));
    let output = python.args(["-c", SCRIPT]).arg(file.path()).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(printed.trim(), pairs.len().to_string());
}
