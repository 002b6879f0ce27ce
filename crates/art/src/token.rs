//! The players' tokens. Each seat has its own colour and its own shape.

/// Name, colour and outline.
const TOKENS: [(&str, &str, &str); 10] = [
    ("red", "#d92f2a", "M-32 0a32 32 0 1 0 64 0 32 32 0 1 0-64 0z"),
    (
        "green",
        "#1d9548",
        "M-9-32q9-11 18 0 18 22 26 47 3 13-10 14-25 3-50 0-13-1-10-14 8-25 26-47z",
    ),
    ("blue", "#2468dc", "M-21-29h42q8 0 8 8v42q0 8-8 8h-42q-8 0-8-8v-42q0-8 8-8z"),
    ("yellow", "#f0b400", "M0-37l14 18 22 8-13 19-1 23-22-6-22 6-1-23-13-19 22-8z"),
    ("purple", "#8a3fd0", "M-33-31h66l-12 31 12 31h-66l12-31z"),
    ("orange", "#e8690f", "M-6-34q6-6 12 0l28 28q6 6 0 12l-28 28q-6 6-12 0l-28-28q-6-6 0-12z"),
    ("teal", "#0b8f96", "M0-34q14 8 30 6v26q0 24-30 37-30-13-30-37v-26q16 2 30-6z"),
    ("pink", "#e0489a", "M0-24c12-16 35-8 35 13q0 24-35 45-35-21-35-45c0-21 23-29 35-13z"),
    ("brown", "#80502a", "M-17-33h34v16h16v34h-16v16h-34v-16h-16v-34h16z"),
    ("black", "#363b47", "M-30 31v-33a30 32 0 0 1 60 0v33l-15-6-15 7-15-7z"),
];

fn token(seat: u8) -> (&'static str, &'static str, &'static str) {
    TOKENS[usize::from(seat) % TOKENS.len()]
}

/// A seat's colour as a word, in lower case.
pub fn colour_name(seat: u8) -> &'static str {
    token(seat).0
}

/// A seat's colour, as `#rrggbb`.
pub fn colour(seat: u8) -> &'static str {
    token(seat).1
}

pub(crate) fn shape(seat: u8) -> &'static str {
    token(seat).2
}

/// A seat's token, centred on 0,0. It fits the `viewBox` `-44 -42 88 88`.
pub fn picture(seat: u8) -> String {
    let (_, colour, shape) = token(seat);
    let mut svg = format!(r##"<g fill="{colour}" stroke="#2b1d10" stroke-linejoin="round">"##);
    // A pale rim parts the token from any floor; the offset copies are its thickness.
    for layer in [
        r##"transform="translate(0 4)" stroke="#fff4d6" stroke-width="10""##,
        r##"stroke="#fff4d6" stroke-width="10""##,
        r#"transform="translate(0 4)" stroke-width="5""#,
        r##"transform="translate(0 4)" fill="#000" opacity=".4""##,
        r#"stroke-width="4""#,
        r##"transform="scale(.82)" fill="#fff" fill-opacity=".2" stroke="#fff" stroke-width="3" opacity=".5""##,
    ] {
        svg.extend(["<path ", layer, " d=\"", shape, "\"/>"]);
    }
    svg + "</g>"
}
