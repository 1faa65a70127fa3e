//! A name for one item of a list.

use super::words::{look_up, pascal, snake};

const IRREGULAR: &str = "\
    children child people person men man women woman feet foot teeth tooth mice mouse \
    indices index vertices vertex matrices matrix appendices appendix criteria criterion \
    schemata schema corpora corpus radii radius axes axis analyses analysis crises crisis \
    theses thesis hypotheses hypothesis diagnoses diagnosis parentheses parenthesis \
    leaves leaf halves half shelves shelf lives life knives knife wolves wolf quizzes quiz \
    heroes hero echoes echo potatoes potato tomatoes tomato vetoes veto apis api uris uri \
    wikis wiki emojis emoji abis abi kpis kpi clis cli cpus cpu gpus gpu skus sku menus menu";

/// Their plurals add an `s`, though they look as if they did more.
const WITH_E: &str = "\
    cache niche ache avalanche tranche moustache mustache cookie movie pie tie lie zombie selfie \
    calorie rookie trie use abuse excuse fuse reuse misuse refuse";

/// Their plurals add `es`, and they are no plurals themselves.
const WITH_S: &str = "alias bias atlas canvas gas lens";

const UNCOUNTED: &str =
    "series species news kubernetes aws dns tls cors css js os https ios nodejs";

pub fn singular(name: &str) -> String {
    last_in_singular(name).unwrap_or_else(|| format!("{name}Item"))
}

fn last_in_singular(name: &str) -> Option<String> {
    let snake = snake(name);
    let (start, word) = snake.rsplit_once('_').unwrap_or(("", &snake));
    let less = |ending| word.strip_suffix(ending).unwrap_or_default();
    let has = |list: &str, word| list.split(' ').any(|it| it == word);
    let is_latin = less("uses").ends_with(|it| !matches!(it, 'a' | 'o'));
    let one = match look_up(IRREGULAR, word) {
        Some(one) => one.to_owned(),
        None if has(UNCOUNTED, word) || has(WITH_S, word) => return None,
        None if has(WITH_E, less("s")) => less("s").to_owned(),
        None if has(WITH_S, less("es")) || is_latin => less("es").to_owned(),
        None => stem(word)?,
    };
    Some(pascal(&format!("{start} {one}")))
}

/// By the regular endings alone.
fn stem(name: &str) -> Option<String> {
    let endings =
        [("ies", "y"), ("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("s", "")];
    let looks_singular = ["ss", "us", "is"].iter().any(|ending| name.ends_with(ending));
    let stem =
        endings.iter().find_map(|(plural, one)| Some(name.strip_suffix(plural)?.to_owned() + one));
    stem.filter(|stem| !looks_singular && stem.len() > 1)
}

#[cfg(test)]
mod tests {
    use super::singular;

    #[test]
    fn singulars_are_true_ones() {
        let pairs = "Statuses Status, Aliases Alias, Caches Cache, Movies Movie, Policies Policy, \
            Boxes Box, Branches Branch, Addresses Address, Responses Response, Clauses Clause, \
            Houses House, Uses Use, Buses Bus, ChildIndices ChildIndex, Children Child, Apis Api, \
            Series SeriesItem, Status StatusItem, Alias AliasItem, Data DataItem, Sizes Size";
        for (plural, one) in pairs.split(", ").filter_map(|it| it.split_once(' ')) {
            assert_eq!(singular(plural), one);
        }
    }
}
