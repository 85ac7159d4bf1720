import pytest

from hanoi_core import Stack, StackEmptyError, StackFullError


def stack_of(*items, capacity=None):
    stack = Stack(capacity)
    for item in items:
        stack.push(item)
    return stack


def test_the_last_item_in_is_the_first_out():
    stack = stack_of(3, 2, 1)
    assert (list(stack), len(stack), stack.peek()) == ([3, 2, 1], 3, 1)
    assert [stack.pop(), stack.pop(), stack.pop()] == [1, 2, 3]
    assert stack.is_empty()


def test_an_unbounded_stack_never_fills():
    assert not stack_of(*range(10_000)).is_full()


def test_a_full_stack_refuses_a_push_and_keeps_its_items():
    stack = stack_of(1, 2, capacity=2)
    with pytest.raises(StackFullError):
        stack.push(3)
    assert list(stack) == [1, 2]


@pytest.mark.parametrize("operation", [Stack.pop, Stack.peek])
def test_an_empty_stack_has_no_top(operation):
    with pytest.raises(StackEmptyError):
        operation(Stack())


def test_popping_and_clearing_keep_the_capacity():
    stack = stack_of(1, 2, capacity=2)
    stack.pop()
    assert stack.capacity == 2
    stack.clear()
    assert (stack.capacity, len(stack)) == (2, 0)


def test_resizing_grows_and_shrinks_but_drops_nothing():
    stack = stack_of(1, 2, capacity=2)
    stack.resize(5)
    stack.push(3)
    stack.resize(3)
    with pytest.raises(ValueError, match="at least 3"):
        stack.resize(2)
    assert (list(stack), stack.is_full()) == ([1, 2, 3], True)
    stack.resize(None)
    assert not stack.is_full()


def test_a_capacity_cannot_be_negative():
    with pytest.raises(ValueError, match="at least 0"):
        Stack(-1)
