//! The text of `--program`: its words, and the name that it gives the program.

use std::path::Path;
use std::str::FromStr;

use store::AgentName;

/// It can't be serialised, so no file, backup or paste can come to start a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    pub(super) executable: String,
    pub(super) arguments: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("the command is empty")]
    Empty,
    #[error("its {0} is never closed; a word that has one goes in the other kind of quotes")]
    OpenQuote(char),
}

/// Splits the text at spaces outside quotes. It has no escapes, unlike a shell, so a Windows path keeps its
/// backslashes.
impl FromStr for CommandLine {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
        for character in text.chars() {
            match quote {
                Some(open) if character == open => quote = None,
                None if character.is_ascii_whitespace() => words.extend(word.take()),
                None if matches!(character, '"' | '\'') => {
                    quote = Some(character);
                    word.get_or_insert_default();
                }
                _ => word.get_or_insert_default().push(character),
            }
        }
        quote.map_or(Ok(()), |open| Err(CommandError::OpenQuote(open)))?;
        let mut words = words.into_iter().chain(word);
        let executable = words.next().filter(|word| !word.is_empty()).ok_or(CommandError::Empty)?;
        Ok(Self { executable, arguments: words.collect() })
    }
}

impl CommandLine {
    pub fn executable(&self) -> &str {
        &self.executable
    }

    /// Names the program after the last file in its command.
    pub fn name(&self) -> AgentName {
        let file = self.arguments.iter().rfind(|word| names_file(word)).unwrap_or(&self.executable);
        AgentName::new(file.rsplit(['/', '\\']).next().unwrap_or(file))
    }

    /// Its name, and after that the words and folders that tell it from the others of that name.
    pub fn name_among(&self, all: &[Self]) -> AgentName {
        let (name, own) = (self.name(), self.parts());
        let namesakes = Vec::from_iter(all.iter().filter(|other| other.name() == name).map(Self::parts));
        // A command may have more words than another, so a word's place counts from either end.
        let is_shared = |place: usize, other: &[&str]| {
            let places = [Some(place), (other.len() + place).checked_sub(own.len())];
            places.into_iter().flatten().any(|there| other.get(there) == own.get(place))
        };
        let differing = (0..own.len()).filter(|&place| !namesakes.iter().all(|other| is_shared(place, other)));
        let words = differing.map(|place| own[place]).filter(|&word| word != name.as_str());
        AgentName::new(&Vec::from_iter([name.as_str()].into_iter().chain(words)).join(" "))
    }

    fn parts(&self) -> Vec<&str> {
        let words = [&self.executable].into_iter().chain(&self.arguments);
        words.flat_map(|word| word.split(['/', '\\'])).filter(|part| !part.is_empty()).collect()
    }
}

fn names_file(word: &str) -> bool {
    let is_extension = |end: &str| end.starts_with(char::is_alphabetic) && end.chars().all(char::is_alphanumeric);
    let looks_like_one = word.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    !word.starts_with('-') && (looks_like_one || Path::new(word).is_file())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn words(text: &str) -> Result<Vec<String>, CommandError> {
        text.parse().map(|CommandLine { executable, arguments }| [vec![executable], arguments].concat())
    }

    #[test]
    fn spaces_part_the_words_quotes_group_them_and_a_backslash_is_a_character() {
        let command = r#" "C:\Program Files\py.exe"  \\host\O"'"Brien\a.py --tag='a "b"' "" C:\ "#;
        let expected = [r"C:\Program Files\py.exe", r"\\host\O'Brien\a.py", r#"--tag=a "b""#, "", r"C:\"];
        assert_eq!(words(command).unwrap(), expected);
        assert_eq!(words("python it's.py"), Err(CommandError::OpenQuote('\'')));
        assert_eq!([words(" "), words("'' a")], [Err(CommandError::Empty), Err(CommandError::Empty)]);
    }

    #[test]
    fn a_program_is_named_after_its_last_file() {
        for (command, name) in [
            ("python3 -u agents/mine.py --greed 0.5 --log=out.txt", "mine.py"),
            (r#"py.exe "C:\My agents\deep search.py" 3"#, "deep search.py"),
            ("./target/release/bot fast", "bot"),
            ("java -jar Bot.jar", "Bot.jar"),
            ("sh LICENSE", "LICENSE"),
        ] {
            assert_eq!(command.parse::<CommandLine>().unwrap().name().as_str(), name);
        }
    }

    #[test]
    fn namesakes_are_told_apart_by_the_words_that_differ() {
        let cases: [&[(&str, &str)]; 6] = [
            &[("python3 a.py 2", "a.py 2"), ("python3 a.py 3", "a.py 3"), ("python3 b.py 3", "b.py")],
            &[("py a.py --depth 2 --log", "a.py 2"), ("py a.py --depth 3 --log", "a.py 3")],
            &[("py a.py 1 2", "a.py 1 2"), ("py a.py 2 1", "a.py 2 1")],
            &[("py a.py 2", "a.py"), ("py -O a.py 2", "a.py -O"), ("py a.py 2", "a.py")],
            &[("py /home/me/old/a.py", "a.py old"), ("py /home/me/new/a.py", "a.py new")],
            &[("./bot", "bot"), ("./bot --fast", "bot --fast")],
        ];
        for case in cases {
            let all = Vec::from_iter(case.iter().map(|(command, _)| command.parse::<CommandLine>().unwrap()));
            for (command, (_, name)) in all.iter().zip(case) {
                assert_eq!(command.name_among(&all).as_str(), *name);
            }
        }
    }

    proptest! {
        #![proptest_config(rules::testing::seeded(64))]

        #[test]
        fn quoted_words_come_back_as_they_were(given in prop::collection::vec(r"[a-c '\\$é]{1,6}", 1..5)) {
            let text = String::from_iter(given.iter().map(|word| format!("\"{word}\" ")));
            prop_assert_eq!(words(&text), Ok(given));
        }
    }
}
