/* The baseline in C: the recursion as a textbook prints it. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int discs, char source, char spare, char target) {
    if (discs == 0) return;
    hanoi(discs - 1, source, target, spare);
    printf("%c-->%c\n", source, target);
    hanoi(discs - 1, spare, source, target);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    hanoi(atoi(argv[1]), 'A', 'B', 'C');
    return 0;
}
