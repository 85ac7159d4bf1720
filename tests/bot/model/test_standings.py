from bot.model.standings import Record, top_records


def test_equals_get_a_row_each_or_share_one_and_the_viewer_always_has_one():
    solved = [9] * 3 + [8] * 14 + [7] * 6 + [6] * 9
    rows = top_records([Record(n, days, 0) for n, days in enumerate(solved)], viewer=30)
    assert [(row.rank, row.named, len(row.entries)) for row in rows] == [
        *[(1, [player], 1) for player in range(3)],
        (4, [3, 4, 5], 14),
        *[(18, [player], 1) for player in range(17, 23)],
        (24, [30], 1),
    ]


def test_a_viewer_in_a_wide_tie_is_taken_out_of_it():
    tie, own = top_records([Record(player, 1, 1) for player in range(40)], viewer=1)
    assert (tie.named, len(tie.entries), own.rank, own.named) == ([0, 2, 3], 39, 1, [1])
