/* Compiled straight after the student's file, so that even a static function
 * is in reach. Any other name here is one that their macros will not hit. */
#undef main

const char *side_by_side_call(int *sbs_arr, int sbs_target, char *sbs_ops,
                              int sbs_len, int sbs_cursor, int sbs_current)
{
    return (&find_operations)(sbs_arr, sbs_target, sbs_ops, sbs_len,
                              sbs_cursor, sbs_current);
}
