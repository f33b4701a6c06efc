// What LeetCode imports for a solution.
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Numerics;
global using System.Text;
global using System.Text.RegularExpressions;

/// <summary>Starts the harness, which is in the assembly that the argument names.</summary>
static class JudgeEntry {
    static void Main(string[] names) =>
        System.Reflection.Assembly.LoadFrom(names[0]).GetType("SnakeJudge.Harness").GetMethod("Run").Invoke(null, null);
}
