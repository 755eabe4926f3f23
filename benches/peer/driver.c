// Times PufferLib's snake at its best: no observations, no corpses, 32-cell bodies, actions drawn beforehand.
// Usage: driver SIDE SNAKES GEMS TICKS. Prints snake-steps a second.
#include <string.h>
#include <time.h>

#include "snake.h"

enum { WALL_THICKNESS = 5, ACTIONS = 1 << 20 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int count, char **arguments) {
    if (count != 5) {
        fputs("usage: driver SIDE SNAKES GEMS TICKS\n", stderr);
        return 2;
    }
    const int side = atoi(arguments[1]) + 2 * WALL_THICKNESS, snakes = atoi(arguments[2]);
    const long ticks = atol(arguments[4]);
    CSnake game = {
        .width = side, .height = side, .num_snakes = snakes, .food = atoi(arguments[3]),
        .max_snake_length = 32, .vision = WALL_THICKNESS, .leave_corpse_on_death = 0,
    };
    allocate_csnake(&game);
    c_reset(&game);

    // Too many for the branch predictor to learn, and read in order.
    int *actions = malloc((ACTIONS + snakes) * sizeof *actions);
    for (int i = 0; i < ACTIONS + snakes; i++) actions[i] = rand() % 4;

    const double start = now();
    for (long tick = 0; tick < ticks; tick++) {
        game.actions = actions + tick * snakes % ACTIONS;
        for (int snake = 0; snake < snakes; snake++) step_snake(&game, snake);
    }
    printf("%f\n", (double)ticks * snakes / (now() - start));
    // Using the result keeps the compiler from dropping the work.
    return game.log.n < 0;
}
