//! The English catalogue and the code name the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use rules::{Direction, Shape};

use crate::ui::language::Language;
use crate::ui::views::help;

mod languages;

type Arguments = BTreeSet<String>;

/// The code of each file under a folder, without its tests and comments.
fn sources_in(folder: &Path) -> Vec<String> {
    let code = |path: PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let sources = |path: PathBuf| if path.is_dir() { sources_in(&path) } else { vec![code(path)] };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_stem().is_some_and(|name| name != "tests")).flat_map(sources).collect()
}

fn name_at(text: &str) -> String {
    text.trim_start().chars().take_while(|&letter| letter.is_ascii_alphanumeric() || letter == '_').collect()
}

/// Each message's name and text.
fn messages_of(language: &Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for file in language.files.iter().map(|file| file.trim_start_matches('\u{FEFF}')) {
        if let Err((_, errors)) = FluentResource::try_new(file.to_owned()) {
            panic!("{}: {errors:?} in {:?}", language.code, errors[0].slice.clone().map(|place| &file[place]));
        }
        let mut id = "";
        for mut line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with([' ', '}']) {
                (id, line) = line.split_once(" =").unwrap();
                assert!(messages.insert(id, String::new()).is_none(), "{}: {id} is there twice", language.code);
            }
            messages.get_mut(id).unwrap().push_str(line);
        }
    }
    messages
}

fn arguments_in(message: &str) -> Arguments {
    message.split('$').skip(1).map(name_at).collect()
}

/// The names after the commas of a call, up to its closing bracket.
fn arguments_of(call: &str) -> Arguments {
    let (mut depth, mut names) = (0, Arguments::new());
    for (index, letter) in call.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names.extend(Some(name_at(&call[index + 1..])).filter(|name| !name.is_empty())),
            _ => {}
        }
    }
    names
}

/// The messages that are asked for with `named`.
fn families() -> impl Iterator<Item = String> {
    let topics = || help::RULES.iter().chain(help::ADVICE);
    let help = topics().map(|topic| topic.key).chain(help::QUESTIONS);
    let help = help.flat_map(|key| [format!("help-{key}"), format!("help-{key}-text")]);
    let captions = topics().filter(|topic| topic.example.is_some()).map(|topic| format!("help-{}-caption", topic.key));
    let families: [(_, &[_]); _] = [
        ("direction", &Direction::ALL.map(Direction::name)),
        ("rule", &coach::Rule::ALL.map(coach::Rule::key)),
        ("corner", &coach::Corner::ALL.map(coach::Corner::key)),
        ("statement", &coach::Rule::ALL.map(coach::Rule::key)),
        ("suits", &Shape::ALL.map(Shape::key)),
    ];
    let ids = families.map(|(family, keys)| Vec::from_iter(keys.iter().map(|key| format!("{family}-{key}"))));
    ids.into_iter().flatten().map(|id| id.replace('_', "-")).chain(help).chain(captions)
}

#[test]
fn no_message_is_missing_or_unused_or_given_the_wrong_arguments() {
    // Those of the packages and the language's own name are read before the program is built.
    let in_code = messages_of(Language::english())
        .into_iter()
        .filter(|(id, _)| !id.starts_with("package-") && *id != "language-name");
    let messages: BTreeMap<_, _> = in_code.map(|(id, text)| (id.to_owned(), arguments_in(&text))).collect();
    let (mut unused, mut faults) = (messages.keys().cloned().collect::<BTreeSet<_>>(), Vec::new());
    let by_key = families().map(|id| format!("say!({id:?})"));
    for source in sources_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref()).into_iter().chain(by_key) {
        for call in source.split("say!(").skip(1) {
            let Some((id, _)) = call.trim_start().strip_prefix('"').and_then(|call| call.split_once('"')) else {
                continue;
            };
            unused.remove(id);
            let rest = &source[call.as_ptr().addr() - source.as_ptr().addr()..];
            if messages.get(id) != Some(&arguments_of(rest)) {
                faults.push(format!("{id} is given {:?} and takes {:?}", arguments_of(rest), messages.get(id)));
            }
        }
    }
    assert!(faults.is_empty() && unused.is_empty(), "{faults:#?}\nunused: {unused:#?}");
}
