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


def test_a_viewer_who_is_named_in_a_tie_gets_no_second_row():
    [row] = top_records([Record(player, 1, 1) for player in range(40)], viewer=1)
    assert 1 in row.named
