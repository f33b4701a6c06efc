// What LeetCode imports for a solution.
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Numerics;
global using System.Text;
global using System.Text.RegularExpressions;

using System.Reflection;
using System.Threading;

/// <summary>Answers the judge's cases with a C# solution.</summary>
static class JudgeHarness {
    const BindingFlags Anything =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static void Main() {
        var thread = new Thread(Serve, 256 << 20);
        thread.Start();
        thread.Join();
    }

    static string Setting(string name) => Environment.GetEnvironmentVariable("JUDGE_" + name);

    static FileStream Open(string name, FileAccess access) =>
        new FileStream(Setting(name), FileMode.Open, access, FileShare.ReadWrite, 0);

    static void Serve() {
        bool isSnake = Setting("PROBLEM") == "snake";
        var results = new StreamWriter(Open("RESULTS", FileAccess.Write)) { AutoFlush = true };
        var cases = new StreamReader(Open("CASES", FileAccess.Read));
        Type owner = Assembly.GetExecutingAssembly().GetTypes()
            .First(type => ("." + type.FullName.Replace('+', '.')).EndsWith("." + Setting("OWNER")));
        Type[] parameters = { isSnake ? typeof(string) : typeof(int[]) };
        MethodInfo method = owner.GetMethod(Setting("FUNCTION"), Anything, parameters);
        if (method == null) {
            results.WriteLine("compile_error");
            return;
        }
        results.WriteLine("ready");
        for (string line; (line = cases.ReadLine()) != null; ) {
            string[] words = line.Split(' ');
            try {
                results.WriteLine("= " + (isSnake ? Snake(owner, method, words) : Jump(owner, method, words)));
            } catch (TargetInvocationException thrown) {
                Show(thrown.InnerException);
                results.WriteLine(thrown.InnerException is OutOfMemoryException ? "memory_limit" : "runtime_error");
            }
        }
    }

    /// <summary>Prints an error with the user's own lines.</summary>
    static void Show(Exception error) {
        Console.Error.WriteLine(error.GetType().Name + ": " + error.Message);
        foreach (Match place in Regex.Matches(error.StackTrace ?? "", @"Judged\.cs:line (\d+)").Take(5)) {
            Console.Error.WriteLine("    at Judged.cs:" + place.Groups[1].Value);
        }
    }

    static int[] Numbers(string[] words, int from, int to) => Array.ConvertAll(words[from..to], int.Parse);

    static object Create(Type type, params object[] arguments) =>
        Activator.CreateInstance(type, Anything & ~BindingFlags.Static, null, arguments, null);

    static string Jump(Type owner, MethodInfo method, string[] words) {
        object solution = method.IsStatic ? null : Create(owner);
        return "" + method.Invoke(solution, new object[] { Numbers(words, 1, words.Length) });
    }

    static string Snake(Type owner, MethodInfo method, string[] words) {
        int[] sizes = Numbers(words, 0, 3);
        var food = new int[sizes[2]][];
        for (int index = 0; index < food.Length; index++) {
            food[index] = Numbers(words, 3 + 2 * index, 5 + 2 * index);
        }
        object game = Create(owner, sizes[0], sizes[1], food);
        var scores = new List<string>();
        foreach (char direction in words[^1]) {
            scores.Add("" + method.Invoke(game, new object[] { direction.ToString() }));
            if (scores[^1] == "-1") break;
        }
        return string.Join(",", scores);
    }
}
