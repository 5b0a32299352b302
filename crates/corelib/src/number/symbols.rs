//! A `NumberFormatInfo`, as the natives see it.

/// What differs between plain numbers, currency and percentages.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub decimal_separator: &'a str,
    pub group_separator: &'a str,
    pub decimals: usize,
    pub negative_pattern: usize,
    pub positive_pattern: usize,
    /// ASCII digits, from the decimal point leftwards. The last size repeats, and 0 ends the grouping.
    pub group_sizes: &'a str,
}

pub struct Symbols<'a> {
    pub minus: &'a str,
    pub plus: &'a str,
    pub nan: &'a str,
    pub infinity: &'a str,
    pub negative_infinity: &'a str,
    pub currency_symbol: &'a str,
    pub percent_symbol: &'a str,
    pub per_mille_symbol: &'a str,
    pub number: Notation<'a>,
    pub currency: Notation<'a>,
    pub percent: Notation<'a>,
}

const INVARIANT_NOTATION: Notation = Notation {
    decimal_separator: ".",
    group_separator: ",",
    decimals: 2,
    negative_pattern: 0,
    positive_pattern: 0,
    group_sizes: "3",
};

impl<'a> Symbols<'a> {
    pub const INVARIANT: Self = Self {
        minus: "-",
        plus: "+",
        nan: "NaN",
        infinity: "Infinity",
        negative_infinity: "-Infinity",
        currency_symbol: "¤",
        percent_symbol: "%",
        per_mille_symbol: "‰",
        number: Notation { negative_pattern: 1, ..INVARIANT_NOTATION },
        currency: INVARIANT_NOTATION,
        percent: INVARIANT_NOTATION,
    };

    /// Reads what `NumberFormatInfo.Pack` wrote. The empty string stands for the invariant symbols.
    pub fn unpack(packed: &'a str) -> Self {
        if packed.is_empty() {
            return Self::INVARIANT;
        }
        // This runs for each number, and fields are so short that a plain scan beats `split`.
        let mut rest = packed;
        let mut next = || {
            let (field, after) = rest.split_at(rest.bytes().position(|byte| byte == 0).unwrap_or(rest.len()));
            rest = after.get(1..).unwrap_or_default();
            field
        };
        Self {
            currency_symbol: next(),
            minus: next(),
            plus: next(),
            nan: next(),
            infinity: next(),
            negative_infinity: next(),
            percent_symbol: next(),
            per_mille_symbol: next(),
            number: Notation::unpack(next(), next(), next()),
            currency: Notation::unpack(next(), next(), next()),
            percent: Notation::unpack(next(), next(), next()),
        }
    }

    /// The most text that one digit or one character of a format can turn into.
    pub fn longest(&self) -> usize {
        let signs = [self.minus, self.plus, self.nan, self.infinity, self.negative_infinity];
        let symbols = [self.currency_symbol, self.percent_symbol, self.per_mille_symbol];
        let notations = [self.number, self.currency, self.percent];
        let separators = notations.iter().flat_map(|notation| [notation.decimal_separator, notation.group_separator]);
        signs.into_iter().chain(symbols).chain(separators).map(str::len).fold(1, usize::max)
    }

    /// The most text and work that a digit can take, with the search for a group's end and the separator there.
    pub fn longest_grouping(&self) -> usize {
        let notations = [&self.number, &self.currency, &self.percent];
        notations.iter().map(|notation| notation.group_separator.len() + notation.group_sizes.len()).fold(0, usize::max)
            + 1
    }

    /// What parsing takes for the minus sign too: a hyphen, if the sign is a dash that keyboards lack.
    pub fn typed_minus(&self) -> &'a str {
        let dashes = ["\u{2012}", "\u{207B}", "\u{208B}", "\u{2212}", "\u{2796}", "\u{FE63}", "\u{FF0D}"];
        if dashes.contains(&self.minus) { "-" } else { self.minus }
    }

    /// Whether integers are written as in the invariant culture, which is told without unpacking all the symbols.
    pub fn has_plain_signs(packed: &[u8]) -> bool {
        packed.iter().position(|&byte| byte == 0).is_none_or(|end| packed[end..].starts_with(b"\0-\0+\0"))
    }
}

impl<'a> Notation<'a> {
    fn unpack(decimal_separator: &'a str, group_separator: &'a str, numbers: &'a str) -> Self {
        let mut numbers = numbers.chars();
        let mut next = || numbers.next().map_or(0, |number| usize::from((number as u8).saturating_sub(b'0')));
        let (decimals, negative_pattern, positive_pattern) = (next(), next(), next());
        let group_sizes = numbers.as_str();
        Self { decimal_separator, group_separator, decimals, negative_pattern, positive_pattern, group_sizes }
    }

    /// Whether a group separator stands before the last `digits` digits of the whole part.
    pub fn separates_before(&self, mut digits: i64) -> bool {
        let mut size = 0;
        for next in self.group_sizes.bytes() {
            size = i64::from(next.saturating_sub(b'0'));
            digits -= size;
            if digits <= 0 {
                return digits == 0 && size != 0;
            }
        }
        size != 0 && digits % size == 0
    }
}
