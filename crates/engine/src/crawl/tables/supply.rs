//! What an adventurer spends and regains, and the ways to strike a blow.

/// A spell, a missile or a song.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::FireBall,
        Self::Lightning,
        Self::Teleport,
        Self::Hold,
        Self::Transference,
        Self::Missile,
        Self::CombatSong,
        Self::Entrancement,
    ];

    /// Its name in the rules.
    pub const fn name(self) -> &'static str {
        [
            "Fire Ball",
            "Lightning",
            "Teleport",
            "Hold",
            "Transference",
            "Missile",
            "Combat Song",
            "Entrancement",
        ][self as usize]
    }
}

/// A way to strike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    /// A plain blow, with the best sword held.
    #[default]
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
    /// Every weapon: those used by hand, then those that are cast or thrown. Snapshots name each
    /// by its place here.
    pub const ALL: [Self; 7] = [
        Self::Hand,
        Self::Unarmed,
        Self::Hold,
        Self::CombatSong,
        Self::FireBall,
        Self::Lightning,
        Self::Missile,
    ];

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
