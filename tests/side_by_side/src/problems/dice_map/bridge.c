/* Compiled straight after the student's file, so that even a static dice() is
 * in reach. Any other name here is one that their macros will not hit. */
#undef main

void side_by_side_call(int sbs_len, int *sbs_map, int *sbs_dice, int *sbs_out)
{
    (&dice)(sbs_len, sbs_map, sbs_dice, sbs_out);
}
