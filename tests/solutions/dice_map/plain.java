package week.eight;
public final class Mine {
    static class Helper {}
    public static void main(String[] arguments) {
        var in = new java.util.Scanner(System.in);
        int map[] = new int[in.nextInt()], at = 0, last = map.length - 1;
        for (int i = 0; i <= last; i++) map[i] = in.nextInt();
        while (in.hasNextInt() && (at = Math.min(at + in.nextInt(), last)) < last) {
            if (map[at] == 1 && in.hasNextInt()) in.nextInt();
            at = Math.max(0, at + (map[at] == 2 ? -2 : map[at] == 3 ? 1 : 0));
        }
        System.out.println(at);
    }
}
