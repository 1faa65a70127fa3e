//! Host names: those of RFC 1123, and the international ones of IDNA 2008.

/// Letters, digits and hyphens, whatever a label of them encodes.
pub fn is_plain_hostname(text: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.trim_matches('-') == label
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    text.len() <= 253 && text.split('.').all(is_label)
}

/// A plain one whose labels in Punycode stand for valid ones. Only `idn` has the tables to tell.
pub fn is_hostname(text: &str) -> bool {
    #[cfg(feature = "idn")]
    if text.split('.').any(|label| label.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("xn--")))
    {
        return is_plain_hostname(text) && idn::is_idn_hostname(text);
    }
    is_plain_hostname(text)
}

#[cfg(feature = "idn")]
pub use idn::is_idn_hostname;

#[cfg(feature = "idn")]
mod idn {
    use icu_properties::CodePointMapData;
    use icu_properties::props::{GeneralCategory as Category, HangulSyllableType, Script};
    use idna::uts46::{AsciiDenyList, DnsLength, Hyphens, Uts46};

    /// UTS 46 checks the encoding, the lengths, the directions and the joiners. It lets in more
    /// characters than IDNA 2008 does, such as symbols.
    pub fn is_idn_hostname(text: &str) -> bool {
        // A label's Punycode is at least as long as a quarter of its bytes.
        if text.len() > 1024 {
            return false;
        }
        let (deny, hyphens) = (AsciiDenyList::STD3, Hyphens::CheckFirstLast);
        let ascii = Uts46::new().to_ascii(text.as_bytes(), deny, hyphens, DnsLength::Verify);
        ascii.is_ok_and(|ascii| {
            let mut encoded = ascii.split('.').filter_map(|label| label.strip_prefix("xn--"));
            encoded.all(|label| idna::punycode::decode(label).is_some_and(|it| is_label(&it)))
        })
    }

    fn is_label(label: &[char]) -> bool {
        label.get(2..4) != Some(&['-', '-']) && (0..label.len()).all(|at| is_allowed(label, at))
    }

    /// The exceptions, the contexts and the categories of RFC 5892.
    fn is_allowed(label: &[char], at: usize) -> bool {
        let script = |character: &char| CodePointMapData::<Script>::new().get(*character);
        let (before, after) = (label[..at].last(), label.get(at + 1));
        let is_japanese =
            |it| [Script::Hiragana, Script::Katakana, Script::Han].contains(&script(it));
        match label[at] {
            '-' | '\u{6fd}' | '\u{6fe}' | '\u{f0b}' | '\u{3007}' | '\u{200c}' | '\u{200d}' => true,
            '\u{640}'
            | '\u{7fa}'
            | '\u{302e}'
            | '\u{302f}'
            | '\u{3031}'..='\u{3035}'
            | '\u{303b}' => false,
            // The marks for symbols, and two blocks of musical notation.
            '\u{20d0}'..='\u{20ff}' | '\u{1d100}'..='\u{1d24f}' => false,
            '\u{b7}' => before == Some(&'l') && after == Some(&'l'),
            '\u{375}' => after.map(script) == Some(Script::Greek),
            '\u{5f3}' | '\u{5f4}' => before.map(script) == Some(Script::Hebrew),
            '\u{30fb}' => label.iter().any(is_japanese),
            '\u{660}'..='\u{669}' => !label.iter().any(|it| ('\u{6f0}'..='\u{6f9}').contains(it)),
            other => is_letter_or_digit(other),
        }
    }

    fn is_letter_or_digit(character: char) -> bool {
        let jamo = [
            HangulSyllableType::LeadingJamo,
            HangulSyllableType::VowelJamo,
            HangulSyllableType::TrailingJamo,
        ];
        !jamo.contains(&CodePointMapData::<HangulSyllableType>::new().get(character))
            && matches!(
                CodePointMapData::<Category>::new().get(character),
                Category::LowercaseLetter
                    | Category::UppercaseLetter
                    | Category::OtherLetter
                    | Category::ModifierLetter
                    | Category::DecimalNumber
                    | Category::NonspacingMark
                    | Category::SpacingMark
            )
    }
}
