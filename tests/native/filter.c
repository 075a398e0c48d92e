/* Runs the export `run` of a unit on each record of the standard input, and writes the results.
 * The arguments are the lengths of a record and of a result. */
#include "unit.c"

#include <stdio.h>
#include <stdlib.h>

int main(int count __attribute__((unused)), char **arguments) {
  const size_t input_length = strtoul(arguments[1], NULL, 10);
  const size_t output_length = strtoul(arguments[2], NULL, 10);
  /* Of the exact size, so that ASan sees a byte too many. */
  uint8_t *in = malloc(input_length);
  uint8_t *out = malloc(output_length);
  while (fread(in, input_length, 1, stdin) == 1) {
    export_run(out, in);
    fwrite(out, output_length, 1, stdout);
  }
  free(in);
  free(out);
  return 0;
}
