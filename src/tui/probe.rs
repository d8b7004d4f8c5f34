//! Finding out what the terminal can do: first from the environment, and then by asking it.
//!
//! Nothing waits for an answer. The viewer starts with what it knows, and redraws when it learns more.

use std::time::Duration;

use super::graphics::Protocol;
use crate::paint::{Depth, Rgb};

/// The background, the terminal's name, and last its attributes, which every terminal gives.
const FIRST_QUESTIONS: &str = "\x1b]11;?\x1b\\\x1b[>q\x1b[c";
/// Old terminals would print this, so it goes only to one that has given its name.
const KITTY_QUESTION: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// The number of colours, and the largest picture.
const SIXEL_QUESTIONS: &str = "\x1b[?1;1S\x1b[?2;4S";
/// A character's size in pixels, and the attributes again to mark the end.
const LAST_QUESTIONS: &str = "\x1b[16t\x1b[c";

/// These have true colour, and ssh passes on only their `TERM`.
const TRUE_COLOUR_TERMS: [&str; 8] =
    ["kitty", "ghostty", "alacritty", "foot", "wezterm", "contour", "rio", "direct"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Abilities {
    pub depth: Depth,
    pub background: Option<Rgb>,
    pub protocol: Option<Protocol>,
    /// A character's width and height in pixels.
    pub character: Option<(u32, u32)>,
    /// The widest and tallest picture that it takes.
    pub max_picture: (u32, u32),
}

pub(super) struct Probe {
    pub abilities: Abilities,
    round: Round,
    /// A multiplexer answers for itself, and cannot be trusted to carry pictures.
    is_multiplexed: bool,
    is_named: bool,
    /// The best that has been offered so far.
    offer: Option<Protocol>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Unasked,
    First,
    Second,
    Over,
}

impl Probe {
    /// `variable` looks in the environment.
    pub fn new(variable: impl Fn(&str) -> Option<String>) -> Self {
        let (term, has) = (variable("TERM").unwrap_or_default(), |name| {
            variable(name).is_some_and(|value| !value.is_empty())
        });
        // GNU screen inherits `COLORTERM`, and then drops true colour.
        let is_screen = has("STY") || term.starts_with("screen") && !has("TMUX");
        let has_true_colour = variable("COLORTERM")
            .is_some_and(|value| value == "truecolor" || value == "24bit")
            || term.split('-').any(|part| TRUE_COLOUR_TERMS.contains(&part));
        let is_dumb = term == "dumb" || term.is_empty() && cfg!(unix);
        let depth = match () {
            () if has("NO_COLOR") || is_dumb => Depth::Monochrome,
            () if term == "linux" => Depth::Sixteen,
            () if has_true_colour && !is_screen => Depth::TrueColour,
            () if term.contains("256") || cfg!(windows) => Depth::Indexed,
            () => Depth::Sixteen,
        };
        // Only the Unix reader can tell an answer from keys.
        let is_askable = cfg!(unix) && !is_dumb && term != "linux" && !term.starts_with("vt");
        Self {
            abilities: Abilities {
                depth,
                background: None,
                protocol: None,
                character: None,
                max_picture: (u32::MAX, u32::MAX),
            },
            round: if is_askable { Round::Unasked } else { Round::Over },
            is_multiplexed: is_screen || term.starts_with("tmux") || has("TMUX") || has("ZELLIJ"),
            is_named: false,
            offer: None,
        }
    }

    pub fn begin(&mut self) -> &'static str {
        if self.round != Round::Unasked {
            return "";
        }
        self.round = Round::First;
        FIRST_QUESTIONS
    }

    /// A font may have changed. Only a terminal that has answered this before is asked.
    pub fn after_resize(&self) -> &'static str {
        if self.abilities.character.is_some() { "\x1b[16t" } else { "" }
    }

    /// How long its answers may take. A terminal that has given none may never give any.
    pub fn timeout(&self) -> Duration {
        match self.round {
            Round::First if self.abilities.background.is_none() && !self.is_named => {
                Duration::from_millis(600)
            }
            Round::First | Round::Second => Duration::from_secs(2),
            Round::Unasked | Round::Over => Duration::ZERO,
        }
    }

    /// Takes one whole escape sequence, and gives any further questions.
    pub fn hear(&mut self, answer: &str) -> String {
        let answer = answer.trim_start_matches('\x1b').trim_end_matches(['\x07', '\x1b', '\\']);
        let numbers: Vec<u32> = answer
            .split(|symbol: char| !symbol.is_ascii_digit())
            .filter_map(|number| number.parse().ok())
            .collect();
        self.is_multiplexed |= answer.starts_with("P>|tmux") || answer.starts_with("P>|Zellij");
        if let Some(colour) = answer.strip_prefix("]11;") {
            self.abilities.background = colour
                .parse()
                .ok()
                .map(|colour: termina::style::RgbColor| [colour.red, colour.green, colour.blue]);
        } else if let Some(name) = answer.strip_prefix("P>|").filter(|_| !self.is_multiplexed) {
            self.is_named = true;
            self.abilities.depth = if self.abilities.depth == Depth::Monochrome {
                Depth::Monochrome
            } else {
                Depth::TrueColour
            };
            // Both take other protocols too, and draw their own best.
            self.offer = (name.starts_with("iTerm2") || name.starts_with("WezTerm"))
                .then_some(Protocol::Iterm2);
        } else if answer == "_Gi=31;OK" && self.offer != Some(Protocol::Iterm2) {
            self.offer = Some(Protocol::Kitty);
        }
        match (answer.starts_with('['), answer.chars().last(), &numbers[..]) {
            (true, Some('t'), &[6, height, width]) => {
                self.abilities.character = character(width, height)
            }
            (true, Some('S'), &[1, 0, ..256]) => {
                self.offer = self.offer.filter(|&offer| offer != Protocol::Sixel)
            }
            (true, Some('S'), &[2, 0, width @ (100..), height @ (100..)]) => {
                self.abilities.max_picture = (width, height)
            }
            (true, Some('c'), [_, attributes @ ..]) => {
                return self.end_round(attributes.contains(&4));
            }
            _ => {}
        }
        String::new()
    }

    fn end_round(&mut self, has_sixel: bool) -> String {
        if self.round != Round::First || self.is_multiplexed || !self.is_named && !has_sixel {
            (self.round, self.abilities.protocol) = (Round::Over, self.offer);
            return String::new();
        }
        (self.round, self.offer) =
            (Round::Second, self.offer.or(has_sixel.then_some(Protocol::Sixel)));
        let questions =
            [(self.is_named, KITTY_QUESTION), (has_sixel, SIXEL_QUESTIONS), (true, LAST_QUESTIONS)];
        questions
            .into_iter()
            .filter_map(|(is_wanted, question)| is_wanted.then_some(question))
            .collect()
    }
}

/// A character's size, if it is one that a real font has.
pub(super) fn character(width: u32, height: u32) -> Option<(u32, u32)> {
    ((3..=80).contains(&width) && (5..=160).contains(&height)).then_some((width, height))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn probe(environment: &str) -> Probe {
        Probe::new(|name| {
            environment
                .split(' ')
                .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        })
    }

    #[test]
    fn the_depth_is_what_the_terminal_really_has() {
        for (environment, depth) in [
            ("TERM=xterm-kitty", Depth::TrueColour),
            ("TERM=foot", Depth::TrueColour),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor STY=1", Depth::Indexed),
            ("TERM=screen COLORTERM=truecolor", Depth::Sixteen),
            ("TERM=screen-256color COLORTERM=truecolor TMUX=1", Depth::TrueColour),
            ("TERM=linux COLORTERM=truecolor", Depth::Sixteen),
            ("TERM=foot NO_COLOR=1", Depth::Monochrome),
        ] {
            assert_eq!(probe(environment).abilities.depth, depth, "{environment}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn the_best_protocol_is_chosen_and_none_when_in_doubt() {
        for (environment, answers, protocol) in [
            ("TERM=xterm", "P>|kitty(0.26) [?62;c _Gi=31;OK [?62;c", Some(Protocol::Kitty)),
            ("TERM=xterm", "P>|WezTerm [?65;4c _Gi=31;OK [?65;4c", Some(Protocol::Iterm2)),
            ("TERM=xterm", "[?63;4;6c [?1;0;256S [?63;4;6c", Some(Protocol::Sixel)),
            ("TERM=xterm", "P>|XTerm(379) [?63;4c [?1;0;16S [?63;4c", None),
            ("TERM=xterm", "P>|VTE [?4;1c _Gi=31;ENOTSUPPORTED [?4;1c", None),
            ("TERM=tmux-256color", "[?1;2;4c", None),
            ("TERM=xterm", "P>|tmux [?1;2;4c", None),
        ] {
            let mut probe = probe(environment);
            probe.begin();
            answers.split(' ').for_each(|answer| drop(probe.hear(answer)));
            assert_eq!(
                (probe.abilities.protocol, probe.timeout()),
                (protocol, Duration::ZERO),
                "{answers}"
            );
        }
    }
}
