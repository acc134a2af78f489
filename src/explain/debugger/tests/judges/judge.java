import java.util.*;
import java.util.stream.*;

class Judge {
  static void probe(Object... values) {
    System.out.println(Stream.of(values).map(String::valueOf).collect(Collectors.joining("\t")));
  }

  public static void main(String[] arguments) {
    for (var lines = new Scanner(System.in); lines.hasNextLine(); ) {
      var nodes = new ArrayList<TreeNode>();
      var fields = lines.nextLine().split(" ");
      for (int slot = 0; slot < fields.length; slot++) {
        var node = new TreeNode();
        node.val = Integer.parseInt(fields[slot]);
        if (node.val == 0) continue;
        nodes.add(node);
        if (slot % 2 == 1) nodes.get((slot - 1) / 2).left = node;
        else if (slot > 0) nodes.get((slot - 1) / 2).right = node;
      }
      for (var node : nodes) {
        System.out.println(new Solution().btreeGameWinningMove(nodes.get(0), nodes.size(), node.val));
      }
    }
  }
}

class TreeNode {
  int val;
  TreeNode left, right;

  @Override
  public String toString() {
    return Integer.toString(val);
  }
}

// The solution goes here.
