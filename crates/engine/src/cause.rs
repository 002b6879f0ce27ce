//! Every reason for which the engine refuses a board, a table, a position or a step's text.

use strum::{IntoStaticStr, VariantArray};

/// Why untrusted data is refused. The words of `BadName` are `cause-bad-name` in `causes.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    // Saves and links
    UnreadableId,
    UnreadableSeed,
    TooManyHandovers,
    TooManySteps,
    IllegalStep,
    UnknownTerm,
    UnreadableTerm,
    LinkMisshapen,
    LinkAltered,
    LinkForeignCharacters,
    ImpossibleScore,
    ImpossibleSeries,

    // A value in a save
    ValueMissing,
    ValueRepeated,
    ValueWrong,

    // The party
    PartyMismatch,
    BadToken,
    UntidyName,
    BadName,
    NoFreeSeat,
    SeatChangedAfterEnd,
    SeatChangesMismatch,

    // The Race's board
    BoardGarbled,
    BoardLevels,
    BoardSpaceCrowded,
    NoSuchSpace,
    FixedSpace,
    PitOnBottomLevel,
    PitInCorner,
    SlideNearSteps,
    DoorToNowhere,
    DoorBlocked,
    TooManyFaces,
    NoStoneFace,
    BoardTooLong,

    // A game of the Race
    RaceSeats,
    RaceStep,
    OpeningSeats,
    OpeningRolls,
    OpeningAfterStart,
    OpeningOutOfOrder,
    TokenCount,
    TurnOfEmptySeat,
    TokenOffBoard,
    TokensShareSpace,
    TokenOnPitOrChest,
    TokenMovedEarly,
    RollFromPitOrSlime,
    NoSlimeHere,
    NoPitHere,
    NoDoorHere,
    NobodyOut,
    HeadStartTooLong,
    HeadStartOfEmptySeat,
    NotOnHeadStart,
    FinishingOrder,

    // The Crawl's map
    MapDamaged,
    MapTooLarge,
    MapVersion,
    MapRoomCount,
    MapCorridor,
    MapSecretDoors,
    MapRoomTooSmall,
    MapChamberNames,
    MapStart,
    MapTooManyDoors,
    MapStairs,
    MapUnreachable,
    MapHiddenWay,
    MapTangled,
    MapOneWay,
    MapLacksPrizes,

    // The Crawl's table
    CrawlSeats,
    CrawlStep,
    UnknownClass,
    MadeClass,
    Deck,
    SoloSeats,
    Pursuer,
    TargetCount,
    TargetRange,

    // The Crawl's cards
    DeckCount,
    PileCount,
    PrizeCount,
    PrizeNowhere,
    LookAtNothing,
    MonsterNeverDealt,
    FaceUpNotMonster,
    ForeignPrizes,
    PrizeMisplaced,
    SwordKeenEarly,
    PrizeTakenEarly,
    LooksMismatch,
    PrizeDeckMismatch,
    MonsterDeckMismatch,
    MonsterSurplus,

    // The Crawl's players
    PlayerCount,
    PawnOffMap,
    PawnTrail,
    PawnsShareSpace,
    PawnPastMonster,
    UnknownSecretDoor,
    TooManyLostTurns,
    ImpossibleCage,
    SafeTooLong,
    ThiefMark,
    SupplyLimit,
    SupplySurplus,

    // The Crawl's turn
    TurnOfAbsentSeat,
    TurnUnreadable,
    RoundRange,
    OverWithoutEnding,
    WonWithoutEnding,
    StrayDie,
    TurnAfterEnd,
    OpeningMismatch,
    LostTurnTaken,
    PromptMismatch,
}

impl Cause {
    /// Fails with this cause unless the condition holds.
    pub const fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}
