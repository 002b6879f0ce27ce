//! Every reason for which the engine refuses a board, a table, a position or a step's text.

macro_rules! causes {
    ($($name:ident $id:literal,)+) => {
        /// Why untrusted data is refused. Its words are `cause-ID` in the catalogue's `causes.ftl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause {
            $($name,)+
        }

        impl Cause {
            /// Every cause.
            pub const ALL: &[Self] = &[$(Self::$name,)+];

            pub(crate) const fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)+ }
            }
        }
    };
}

impl Cause {
    /// Fails with this cause unless the condition holds.
    pub const fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}

causes! {
    // Saves and links
    UnreadableId "unreadable-id",
    UnreadableSeed "unreadable-seed",
    TooManyHandovers "too-many-handovers",
    TooManySteps "too-many-steps",
    IllegalStep "illegal-step",
    UnknownTerm "unknown-term",
    UnreadableTerm "unreadable-term",
    LinkMisshapen "link-misshapen",
    LinkAltered "link-altered",
    LinkForeignCharacters "link-foreign-characters",

    // A value in a save
    ValueMissing "value-missing",
    ValueRepeated "value-repeated",
    ValueWrong "value-wrong",

    // The party
    PartyMismatch "party-mismatch",
    BadToken "bad-token",
    UntidyName "untidy-name",
    BadName "bad-name",
    NoFreeSeat "no-free-seat",
    SeatChangedAfterEnd "seat-changed-after-end",
    SeatChangesMismatch "seat-changes-mismatch",

    // The Race's board
    BoardGarbled "board-garbled",
    BoardLevels "board-levels",
    BoardSpaceCrowded "board-space-crowded",
    NoSuchSpace "no-such-space",
    FixedSpace "fixed-space",
    PitOnBottomLevel "pit-on-bottom-level",
    PitInCorner "pit-in-corner",
    SlideNearSteps "slide-near-steps",
    DoorToNowhere "door-to-nowhere",
    DoorBlocked "door-blocked",
    TooManyFaces "too-many-faces",
    NoStoneFace "no-stone-face",
    BoardTooLong "board-too-long",

    // A game of the Race
    RaceSeats "race-seats",
    RaceStep "race-step",
    OpeningSeats "opening-seats",
    OpeningRolls "opening-rolls",
    OpeningAfterStart "opening-after-start",
    OpeningOutOfOrder "opening-out-of-order",
    TokenCount "token-count",
    TurnOfEmptySeat "turn-of-empty-seat",
    TokenOffBoard "token-off-board",
    TokensShareSpace "tokens-share-space",
    TokenOnPitOrChest "token-on-pit-or-chest",
    TokenMovedEarly "token-moved-early",
    RollFromPitOrSlime "roll-from-pit-or-slime",
    NoSlimeHere "no-slime-here",
    NoPitHere "no-pit-here",
    NoDoorHere "no-door-here",
    NobodyOut "nobody-out",
    HeadStartTooLong "head-start-too-long",
    HeadStartOfEmptySeat "head-start-of-empty-seat",
    NotOnHeadStart "not-on-head-start",
    FinishingOrder "finishing-order",

    // The Crawl's map
    MapDamaged "map-damaged",
    MapTooLarge "map-too-large",
    MapVersion "map-version",
    MapRoomCount "map-room-count",
    MapCorridor "map-corridor",
    MapSecretDoors "map-secret-doors",
    MapRoomTooSmall "map-room-too-small",
    MapChamberNames "map-chamber-names",
    MapStart "map-start",
    MapTooManyDoors "map-too-many-doors",
    MapStairs "map-stairs",
    MapUnreachable "map-unreachable",
    MapHiddenWay "map-hidden-way",
    MapTangled "map-tangled",
    MapOneWay "map-one-way",
    MapLacksPrizes "map-lacks-prizes",

    // The Crawl's table
    CrawlSeats "crawl-seats",
    CrawlStep "crawl-step",
    UnknownClass "unknown-class",
    MadeClass "made-class",
    SoloSeats "solo-seats",
    Pursuer "pursuer",
    TargetCount "target-count",
    TargetRange "target-range",

    // The Crawl's cards
    DeckCount "deck-count",
    PileCount "pile-count",
    PrizeCount "prize-count",
    PrizeNowhere "prize-nowhere",
    LookAtNothing "look-at-nothing",
    MonsterNeverDealt "monster-never-dealt",
    FaceUpNotMonster "face-up-not-monster",
    ForeignPrizes "foreign-prizes",
    PrizeMisplaced "prize-misplaced",
    SwordKeenEarly "sword-keen-early",
    PrizeTakenEarly "prize-taken-early",
    LooksMismatch "looks-mismatch",
    PrizeDeckMismatch "prize-deck-mismatch",
    MonsterDeckMismatch "monster-deck-mismatch",
    MonsterSurplus "monster-surplus",

    // The Crawl's players
    PlayerCount "player-count",
    PawnOffMap "pawn-off-map",
    PawnTrail "pawn-trail",
    PawnsShareSpace "pawns-share-space",
    PawnPastMonster "pawn-past-monster",
    UnknownSecretDoor "unknown-secret-door",
    TooManyLostTurns "too-many-lost-turns",
    ImpossibleCage "impossible-cage",
    SafeTooLong "safe-too-long",
    ThiefMark "thief-mark",
    SupplyLimit "supply-limit",
    SupplySurplus "supply-surplus",

    // The Crawl's turn
    TurnOfAbsentSeat "turn-of-absent-seat",
    TurnUnreadable "turn-unreadable",
    RoundRange "round-range",
    OverWithoutEnding "over-without-ending",
    WonWithoutEnding "won-without-ending",
    StrayDie "stray-die",
    TurnAfterEnd "turn-after-end",
    OpeningMismatch "opening-mismatch",
    LostTurnTaken "lost-turn-taken",
    PromptMismatch "prompt-mismatch",
}
