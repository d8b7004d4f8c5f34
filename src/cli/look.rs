//! The options for how things are drawn.

use crate::paint::Scheme;
use crate::replay::Labels;
use crate::tui::{Graphics, Protocol, Wishes};

#[derive(Clone, Copy, clap::Args)]
pub(super) struct LookArgs {
    /// The colours [auto follows the terminal's background]
    #[arg(long, value_enum, default_value_t, help_heading = "Viewer")]
    theme: ThemeArg,
    /// How to draw the maze in pixels [auto asks the terminal, and otherwise uses characters]
    #[arg(long, value_enum, default_value_t, help_heading = "Viewer")]
    graphics: GraphicsArg,
    /// Draw with ASCII characters only
    #[arg(long, help_heading = "Viewer")]
    ascii: bool,
}

impl From<LookArgs> for Wishes {
    fn from(LookArgs { theme, graphics, ascii }: LookArgs) -> Self {
        Self { scheme: theme.scheme(), graphics: graphics.into(), is_ascii: ascii }
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum GraphicsArg {
    #[default]
    Auto,
    Off,
    Kitty,
    Sixel,
    Iterm2,
}

impl From<GraphicsArg> for Graphics {
    fn from(arg: GraphicsArg) -> Self {
        match arg {
            GraphicsArg::Auto => Self::Auto,
            GraphicsArg::Off => Self::Off,
            GraphicsArg::Kitty => Self::Forced(Protocol::Kitty),
            GraphicsArg::Sixel => Self::Forced(Protocol::Sixel),
            GraphicsArg::Iterm2 => Self::Forced(Protocol::Iterm2),
        }
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum ThemeArg {
    #[default]
    Auto,
    Dark,
    Light,
}

impl ThemeArg {
    pub fn scheme(self) -> Option<Scheme> {
        match self {
            Self::Auto => None,
            Self::Dark => Some(Scheme::Dark),
            Self::Light => Some(Scheme::Light),
        }
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum LabelsArg {
    #[default]
    Distance,
    H,
    F,
    Order,
    Arrows,
    None,
}

impl From<LabelsArg> for Labels {
    fn from(arg: LabelsArg) -> Self {
        match arg {
            LabelsArg::Distance => Self::Distance,
            LabelsArg::H => Self::Estimate,
            LabelsArg::F => Self::Total,
            LabelsArg::Order => Self::Order,
            LabelsArg::Arrows => Self::Parent,
            LabelsArg::None => Self::None,
        }
    }
}
