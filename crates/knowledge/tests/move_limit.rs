//! How Master plays near the move limit.

use merels_engine::{Level, Limit, NoClock, Position, Variant};

#[test]
fn it_holds_a_draw_on_the_board_rather_than_by_the_limit() {
    use Variant::{Nine, Six};
    // By the solution each of these moves turns a draw into a loss, which only the limit would cut short.
    for (variant, text, losing) in [
        (Nine, ".WB/WBW/B.W/.BWBBW/WB./.W./WBB w 0 0 98", "e5-d5"),
        (Nine, "WB./.BW/BWB/BWWWBW/.B./BW./.WB b 0 0 99", "a4-a1"),
        (Nine, "B../WWB/WB./WB.BWB/BWW/.WB/.BW b 0 0 93", "e4-e5"),
        (Six, "BWB/BBW/WW.W/.B./.WB b 0 0 99", "c2-b2"),
        (Six, "BW./BWB/WWW./BWB/.B. b 0 0 99", "c1-a1"),
        (Six, "BW./BWB/BWWB/.WB/W.. b 0 0 99", "e3-e5"),
    ] {
        let mut engine = merels_knowledge::engine(variant);
        let position = Position::parse(variant.into(), text).unwrap();
        for seed in 0..6 {
            let limit = Limit::Nodes(30_000);
            let choice = engine.choose(&position.into(), Level::MASTER, limit, seed, &mut NoClock);
            assert_ne!(
                choice.best_move().unwrap().text(position.board()),
                losing,
                "{text}"
            );
        }
    }
}
