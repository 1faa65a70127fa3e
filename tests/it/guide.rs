//! Loading a guide's folder.

use agent_contracts::ErrorKind;
use agent_contracts::agentguides::{Book, Guide, GuideFile};
use std::fs;
use tempfile::TempDir;

pub const GUIDE: &str =
    "---\nguide:\n  id: one\n  version: 1.0.0 # first\n  summary: S\n  goal_state: G\n---\nText\n";
pub const SKILL: &str = "---\nmetadata: {type: guide, guide: {}}\n---\n";

/// A folder of files, each with its name, its step's id, and more of the step.
pub fn folder(files: &[(&str, &str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, id, more) in files {
        let text = format!(
            "---\nstep:\n  id: {id}\n  {more}\n  title: T\n  performer: agent\n  action: {{type: manual}}\n---\n"
        );
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn steps_come_in_dependency_order_and_otherwise_by_name() {
    let folder = folder(&[
        ("010-a.md", "a", "requires: [c, c]"),
        ("020-b.md", "b", "terminates_at: done"),
        ("020a-c.md", "c", "on_success: {next: [a]}"),
        ("030-d.md", "d", ""),
        ("._010-a.md", "a", ""),
        ("notes.txt", "a", ""),
    ]);
    let guide = Guide::load(&folder).unwrap();
    assert_eq!(Vec::from_iter(guide.steps().map(|step| &step.id)), ["b", "c", "a", "d"]);
    assert_eq!(guide.lints(), []);
}

#[test]
fn each_error_names_its_file() {
    let cases: &[(&[_], _)] = &[
        (&[], ErrorKind::NoSteps),
        (&[("010-a.md", "A", "")], ErrorKind::Pattern),
        (&[("010-a.md", "a", ""), ("020-a.md", "a", "")], ErrorKind::RepeatedStep),
        (
            &[("010-build.md", "build", ""), ("020-b.md", "b", "requires: [biuld]")],
            ErrorKind::UnknownStep,
        ),
        (&[("010-a.md", "a", "requires: [a]")], ErrorKind::Cycle),
        (
            &[
                ("010-a.md", "a", "requires: [b]"),
                ("020-b.md", "b", "requires: [d, c]"),
                ("030-c.md", "c", "requires: [b]"),
                ("040-d.md", "d", ""),
            ],
            ErrorKind::Cycle,
        ),
    ];
    let words = cases.iter().map(|(files, kind)| {
        let folder = folder(files);
        let error = Guide::load(&folder).unwrap_err();
        assert_eq!(error.kind(), *kind);
        error.to_string().replace(folder.path().to_str().unwrap(), "steps").replace('\\', "/")
    });
    insta::assert_snapshot!(Vec::from_iter(words).join("\n"));
    assert_eq!(Guide::load("no/such/folder").unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn each_lint_fires() {
    let folder = folder(&[
        ("010-a.md", "a", "on_success: {next: [b, z]}"),
        ("020-x.md", "b", ""),
        ("30-c.md", "c", ""),
    ]);
    let guide = Guide::load(&folder).unwrap();
    let lints = guide.lints().into_iter();
    assert_eq!(
        Vec::from_iter(lints.map(|(path, lint)| format!(
            "{} {} {}",
            path.file_name().unwrap().display(),
            lint.code(),
            lint.pointer()
        ))),
        [
            "010-a.md unknown_next_step /step/on_success/next/1",
            "020-x.md file_name_mismatch /step/id",
            "30-c.md file_name_mismatch /step/id",
        ]
    );
}

#[test]
fn what_is_wrong_beside_the_steps_is_a_lint() {
    let root = tempfile::tempdir().unwrap();
    let (one, steps) =
        (root.path().join("one"), folder(&[("010-a.md", "a", "terminates_at: done")]));
    fs::create_dir(&one).unwrap();
    fs::rename(steps.path(), one.join("steps")).unwrap();
    fs::write(one.join("GUIDE.md"), GUIDE).unwrap();
    let codes =
        |lints: Vec<(_, agent_contracts::Lint)>| Vec::from_iter(lints.iter().map(|it| it.1.code()));
    let guide = Guide::load(&one).unwrap();
    assert_eq!(codes(guide.lints()), ["missing_file", "unknown_end_state"]);
    assert_eq!(guide.guide_file().unwrap().frontmatter().guide.id, "one");
    assert_eq!((guide.skill_file(), &Guide::load(one.join("steps")).unwrap()), (None, &guide));

    assert_eq!(Book::load(&root).unwrap_err().kind(), ErrorKind::MissingFile);
    let list = "guides: [{id: one, role: primary}, {id: two, role: recovery}]";
    let text = format!("---\n{{id: b, title: B, version: 1.0.0, description: D, {list}}}\n---");
    fs::write(root.path().join("BOOK.md"), text).unwrap();
    fs::write(one.join("SKILL.md"), SKILL).unwrap();
    let book = Book::load(&root).unwrap();
    assert!(book.guides().map(|(id, guide)| (id.as_str(), guide.steps().len())).eq([("one", 1)]));
    let lints =
        book.lints().into_iter().map(|(path, lint)| (path.file_name().unwrap(), lint.code()));
    assert!(
        lints
            .eq([("BOOK.md".as_ref(), "missing_file"), ("010-a.md".as_ref(), "unknown_end_state")])
    );
}

#[test]
fn an_edit_to_a_guides_own_page_changes_nothing_else() {
    let mut file: GuideFile = GUIDE.parse().unwrap();
    let mut frontmatter = file.frontmatter().clone();
    frontmatter.guide.version = "1.1.0".parse().unwrap();
    file.set_frontmatter(frontmatter).unwrap();
    assert_eq!(file.to_string(), GUIDE.replace("1.0.0", "1.1.0"));
}

#[test]
fn a_guide_has_the_lints_of_its_files_text() {
    let folder = folder(&[("010-a.md", "a", "tags: [no]")]);
    assert_eq!(Guide::load(&folder).unwrap().lints()[0].1.code(), "read_differently");
}

#[test]
fn the_first_of_many_long_unknown_ids_gets_its_hint() {
    let id = |index: usize| format!("{index:04}").repeat(49);
    let steps = Vec::from_iter((0..300).map(|index| {
        (
            format!("{index:03}.md"),
            format!("a{}", id(index)),
            format!("requires: [b{}]", id(index + 1)),
        )
    }));
    let folder = folder(&Vec::from_iter(steps.iter().map(|(a, b, c)| (&**a, &**b, &**c))));
    let error = Guide::load(&folder).unwrap_err();
    assert!(error.message().contains(r#"did you mean "a00010001"#), "{error}");
}
