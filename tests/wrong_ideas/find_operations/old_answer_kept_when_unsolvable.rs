// Idea: one buffer serves all puzzles and is only resized, so an unsolvable one shows old operators. Input: 1 2 / 3 / 1 2 / 9
use std::io::Read;

// A saturated value is so big that only "* 0" can bring it back, so answers stay exact.
fn find_operations(arr: &[i128], expected_val: i128, signs: &mut Vec<char>, arr_len: usize, cursor: usize, current: i128) -> bool {
    if cursor == arr_len {
        return current == expected_val;
    }
    for op in ['+', '-', '*'] {
        let next = match op {
            '+' => current.saturating_add(arr[cursor]),
            '-' => current.saturating_sub(arr[cursor]),
            _ => current.saturating_mul(arr[cursor]),
        };
        if find_operations(arr, expected_val, signs, arr_len, cursor + 1, next) {
            signs[cursor - 1] = op;
            return true;
        }
    }
    false
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let lines: Vec<&str> = text.lines().filter(|l| !l.trim().is_empty()).collect();
    let mut ops: Vec<char> = Vec::new();
    for pair in lines.chunks_exact(2) {
        let nums: Vec<i128> = pair[0].split_whitespace().map(|w| w.parse().unwrap()).collect();
        let target: i128 = pair[1].trim().parse().unwrap();
        ops.resize(nums.len() - 1, ' ');
        find_operations(&nums, target, &mut ops, nums.len(), 1, nums[0]);
        println!("{}", ops.iter().collect::<String>());
    }
}
