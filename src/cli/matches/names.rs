//! Tells a match's agents apart, in its results and in the names of its files.

use std::collections::HashSet;

use store::AgentName;

use super::Arguments;

/// A name is cut to this many characters if a number must follow it, and in the name of a file.
const SHORT: usize = 48;

pub fn parse(text: &str) -> Result<AgentName, String> {
    let (name, limit) = (AgentName::new(text), AgentName::MAX_LENGTH);
    let fits = !name.as_str().is_empty() && text.trim().chars().count() <= limit;
    fits.then_some(name).ok_or(format!("a name has 1 to {limit} characters"))
}

/// The built-in agents come first.
pub fn of(Arguments { agents, programs, names, .. }: &Arguments) -> Vec<AgentName> {
    let own = if names.is_empty() {
        programs.iter().map(|program| program.name_among(programs)).collect()
    } else {
        names.clone()
    };
    let all = agents.iter().map(ToString::to_string).chain(own.into_iter().map(String::from));
    distinct(all).into_iter().map(AgentName::from).collect()
}

/// Makes a prefix from each name that is safe at the start of a file's name, on every system.
pub fn file_prefixes(names: &[AgentName]) -> Vec<String> {
    let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
    let stems = names.iter().map(|name| name.as_str().chars().take(SHORT).map(safe).collect());
    distinct(stems).into_iter().map(|stem| stem + "-").collect()
}

/// Numbers each name that came before, in any letter case.
fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let free = |name: String| {
        let start = String::from_iter(name.chars().take(SHORT));
        let numbered = (2..).map(|number: usize| format!("{start} ({number})"));
        [name].into_iter().chain(numbered).find(|name| taken.insert(name.to_lowercase()))
    };
    names.filter_map(free).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_agents_share_a_file_and_none_leaves_the_folder() {
        let names = ["a.py", "A/py", "../up", "a.py"].map(AgentName::new);
        assert_eq!(file_prefixes(&names), ["a_py-", "A_py (2)-", "___up-", "a_py (3)-"]);
    }
}
