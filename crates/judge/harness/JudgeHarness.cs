// Imports inside a namespace come before the solution's own names, such as an `enum Type`.
namespace SnakeJudge;

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Threading;

/// <summary>Answers the judge's cases with a C# solution.</summary>
static class Harness {
    const BindingFlags Anything =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    public static void Run() {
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
        Type owner = Assembly.GetEntryAssembly().GetTypes()
            .First(type => ("." + type.FullName.Replace('+', '.')).EndsWith("." + Setting("OWNER")));
        MethodInfo method = owner.GetMethods(Anything)
            .Where(method => method.Name == Setting("FUNCTION") && Takes(method, 1))
            .OrderBy(method => method.GetParameters()[0].ParameterType != (isSnake ? typeof(string) : typeof(int[])))
            .ThenBy(method => method.GetParameters().Length)
            .FirstOrDefault();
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

    static bool Takes(MethodBase method, int count) =>
        method.GetParameters().Length >= count && method.GetParameters().Skip(count).All(parameter => parameter.IsOptional);

    /// <summary>The arguments in the types that the method declares, with its defaults for the rest.</summary>
    static object[] For(MethodBase method, params object[] given) {
        ParameterInfo[] parameters = method.GetParameters();
        var arguments = new object[parameters.Length];
        for (int index = 0; index < arguments.Length; index++) {
            arguments[index] = index < given.Length ? As(parameters[index].ParameterType, given[index]) : Type.Missing;
        }
        return arguments;
    }

    static object As(Type type, object value) {
        if (type.IsInstanceOfType(value)) return value;
        if (value is not Array items) return Convert.ChangeType(value, type);
        if (value is int[][] cells && type == typeof(int[,])) {
            var grid = new int[cells.Length, 2];
            for (int index = 0; index < 2 * cells.Length; index++) grid[index / 2, index % 2] = cells[index / 2][index % 2];
            return grid;
        }
        if (value is int[] pair && type == typeof((int, int))) return (pair[0], pair[1]);
        Type itemType = type.GetElementType() ?? type.GetGenericArguments()[0];
        Array array = Array.CreateInstance(itemType, items.Length);
        for (int index = 0; index < items.Length; index++) array.SetValue(As(itemType, items.GetValue(index)), index);
        if (type.IsArray) return array;
        return Activator.CreateInstance(type.IsInterface ? typeof(List<>).MakeGenericType(itemType) : type, new object[] { array });
    }

    static object Create(Type type, params object[] given) {
        ConstructorInfo constructor = type.GetConstructors(Anything & ~BindingFlags.Static)
            .Where(constructor => Takes(constructor, given.Length))
            .OrderBy(constructor => constructor.GetParameters().Length)
            .FirstOrDefault();
        return constructor == null ? Activator.CreateInstance(type, given) : constructor.Invoke(For(constructor, given));
    }

    static string Jump(Type owner, MethodInfo method, string[] words) {
        object solution = method.IsStatic ? null : Create(owner);
        return "" + method.Invoke(solution, For(method, Numbers(words, 1, words.Length)));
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
            scores.Add("" + method.Invoke(game, For(method, direction.ToString())));
            if (scores[^1] == "-1") break;
        }
        return string.Join(",", scores);
    }
}
