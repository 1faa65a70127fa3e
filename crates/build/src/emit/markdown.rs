//! A schema's own text in docs, where it must never become HTML, a broken link or a doctest.

/// A schema's own text as inline code.
pub fn code(raw: &str) -> String {
    let raw: String = raw.chars().map(|it| if is_shown(it) { it } else { '\u{fffd}' }).collect();
    let longest_run = raw.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) =
        ("`".repeat(longest_run + 1), if longest_run > 0 || raw.is_empty() { " " } else { "" });
    format!("{fence}{pad}{raw}{pad}{fence}")
}

/// A schema's own prose, kept from being read as Markdown, as HTML or as a doctest.
pub fn text(raw: &str) -> String {
    let word = |word: &str| {
        if word.contains("://") {
            return code(word);
        }
        let escape =
            |it: char| "\\`*_[]<>#~|&".contains(it).then_some('\\').into_iter().chain([it]);
        word.chars().filter(|it| is_shown(*it)).flat_map(escape).collect()
    };
    raw.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

/// rustc refuses a comment with a character that reorders text.
fn is_shown(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The lines of a description that is Markdown. Each is written anew from what it means, so nothing
/// that is not handled here gets through as markup.
#[cfg(feature = "markdown")]
pub fn lines(raw: &str) -> Vec<String> {
    use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

    let mut page = Page::default();
    let (mut lists, mut links, mut block) = (Vec::new(), Vec::new(), None::<(String, String)>);
    for event in Parser::new_ext(raw, Options::ENABLE_TABLES) {
        match event {
            Event::Text(part) if block.is_some() => block.iter_mut().for_each(|it| it.1 += &part),
            Event::Text(part) | Event::InlineHtml(part) | Event::Html(part) => {
                page.words(&part, !links.is_empty())
            }
            Event::Code(part) => page.write(&code(&part)),
            Event::SoftBreak => page.break_line(),
            Event::HardBreak => page.end_line("\\"),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => page.write("*"),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => page.write("**"),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                // rustdoc takes any other target for the path of an item.
                let is_web = dest_url.starts_with("http")
                    && dest_url.contains("://")
                    && !dest_url.contains(|it: char| "<>\\".contains(it) || !it.is_ascii_graphic());
                page.write(if is_web { "[" } else { "" });
                links.push(if is_web { format!("](<{dest_url}>)") } else { String::new() });
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                page.write(&links.pop().unwrap_or_default())
            }
            Event::Start(Tag::Heading { level, .. }) => {
                page.write(&("#".repeat(level as usize) + " "))
            }
            Event::Start(Tag::BlockQuote(_)) => page.indent("> ", "> "),
            Event::Start(Tag::List(first)) => {
                page.break_line();
                lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number = lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                let bullet = number.map_or("- ".to_owned(), |number| format!("{number}. "));
                page.indent(&bullet, &" ".repeat(bullet.len()));
            }
            Event::End(TagEnd::Item) => page.outdent(),
            Event::End(TagEnd::List(_)) => {
                lists.pop();
                page.is_parted = lists.is_empty();
            }
            Event::End(TagEnd::BlockQuote(_)) => {
                page.outdent();
                page.is_parted = true;
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let language = if let CodeBlockKind::Fenced(it) = &kind { it } else { "" };
                let is_safe = [
                    "json",
                    "yaml",
                    "toml",
                    "python",
                    "javascript",
                    "typescript",
                    "bash",
                    "xml",
                    "sql",
                ]
                .contains(&language);
                block = Some((if is_safe { language } else { "text" }.to_owned(), String::new()));
            }
            Event::End(TagEnd::CodeBlock) => {
                block.take().into_iter().for_each(|(language, code)| page.fenced(&language, &code))
            }
            Event::Start(Tag::TableCell) => {
                page.cells += 1;
                page.write("| ");
            }
            Event::End(TagEnd::TableCell) => page.write(" "),
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                page.end_line("|");
                let rule = "|---".repeat(std::mem::take(&mut page.cells)) + "|";
                (end == TagEnd::TableHead).then(|| page.end_line(&rule));
            }
            Event::End(_) | Event::Rule => {
                page.break_line();
                page.is_parted = true;
            }
            _ => {}
        }
    }
    page.break_line();
    page.lines
}

#[cfg(not(feature = "markdown"))]
pub fn lines(raw: &str) -> Vec<String> {
    vec![text(raw)]
}

#[cfg(feature = "markdown")]
#[derive(Default)]
struct Page {
    lines: Vec<String>,
    line: String,
    /// What each enclosing item or quotation puts before its next line, and before later ones.
    margins: Vec<(String, String)>,
    /// Whether a blank line must come before the next.
    is_parted: bool,
    cells: usize,
}

#[cfg(feature = "markdown")]
impl Page {
    fn write(&mut self, markup: &str) {
        self.line.push_str(markup);
    }

    fn words(&mut self, raw: &str, is_in_link: bool) {
        let space = |is_there| if is_there { " " } else { "" };
        let words =
            text(&if is_in_link { raw.replace("://", ":\u{2060}//") } else { raw.to_owned() });
        let before = space(raw.starts_with(char::is_whitespace) && !self.line.is_empty());
        let after = space(raw.ends_with(char::is_whitespace) && !words.is_empty());
        self.line.extend([before, &words, after]);
    }

    fn end_line(&mut self, markup: &str) {
        if std::mem::take(&mut self.is_parted) && !self.lines.is_empty() {
            let open = self.margins.iter().take_while(|(next, later)| next == later);
            self.lines.push(open.map(|it| &*it.1).collect::<String>().trim_end().to_owned());
        }
        let margin: String = self
            .margins
            .iter_mut()
            .map(|(next, later)| std::mem::replace(next, later.clone()))
            .collect();
        self.lines.push(margin + &std::mem::take(&mut self.line) + markup);
    }

    fn break_line(&mut self) {
        if !self.line.is_empty() {
            self.end_line("");
        }
    }

    fn indent(&mut self, first: &str, later: &str) {
        self.break_line();
        self.margins.push((first.to_owned(), later.to_owned()));
    }

    fn outdent(&mut self) {
        self.break_line();
        self.margins.pop();
    }

    fn fenced(&mut self, language: &str, code: &str) {
        self.break_line();
        let fence =
            "`".repeat(code.split(|it| it != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
        self.end_line(&format!("{fence}{language}"));
        code.lines().for_each(|line| {
            self.end_line(&line.replace('\t', "    ").replace(|it| !is_shown(it), ""))
        });
        self.end_line(&fence);
        self.is_parted = true;
    }
}
