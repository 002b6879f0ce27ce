//! What an adventurer spends and regains, and the ways to strike a blow.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A spell, a missile or a song. Saves name each by its word, and links by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Supply {
    FireBall,
    Lightning,
    Teleport,
    Hold,
    Transference,
    Missile,
    CombatSong,
    Entrancement,
}

impl Supply {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// A way to strike: by hand, and then cast or thrown. It is stored as a [`Supply`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    /// A plain blow, with the best sword held.
    #[default]
    #[strum(serialize = "attack")]
    Hand,
    /// A Monk's two blows, with his sword put aside.
    Unarmed,
    /// A Cleric's blow, after casting Hold. A held monster cannot strike back.
    Hold,
    /// A Bard's blow, after playing his Combat Song.
    CombatSong,
    FireBall,
    Lightning,
    Missile,
}

impl Weapon {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// What using it spends.
    pub const fn supply(self) -> Option<Supply> {
        match self {
            Self::Hand | Self::Unarmed => None,
            Self::Hold => Some(Supply::Hold),
            Self::CombatSong => Some(Supply::CombatSong),
            Self::FireBall => Some(Supply::FireBall),
            Self::Lightning => Some(Supply::Lightning),
            Self::Missile => Some(Supply::Missile),
        }
    }

    /// Whether it is cast or thrown from the next space, so that a miss costs nothing more.
    pub const fn is_ranged(self) -> bool {
        matches!(self, Self::FireBall | Self::Lightning | Self::Missile)
    }
}
