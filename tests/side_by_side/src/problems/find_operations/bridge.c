const char *side_by_side_call(int *sbs_arr, int sbs_target, char *sbs_ops,
                              int sbs_len, int sbs_cursor, int sbs_current)
{
    /* The sbs_ names are ones that a student's macros will not hit. */
    return (&find_operations)(sbs_arr, sbs_target, sbs_ops, sbs_len,
                              sbs_cursor, sbs_current);
}
