// Runs the Opening class of docs/hand-off.md against files of test vectors. See scripts/check-csharp.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text.RegularExpressions;

class Vector {
    public int opening = 0;
    public long press_us = 0;
    public string verdict = null;
    public bool perfect = false;
}

static class RunVectors {
    // Mono's core has no JSON reader. Like Unity's, this fills the public fields that it finds.
    static T Read<T>(string line) where T : new() {
        var item = new T();
        foreach (Match member in Regex.Matches(line, "\"(\\w+)\":\"?([^\",}]*)")) {
            var field = typeof(T).GetField(member.Groups[1].Value);
            field?.SetValue(item, Convert.ChangeType(member.Groups[2].Value, field.FieldType,
                                                     CultureInfo.InvariantCulture));
        }
        return item;
    }

    static bool Passes(string file) {
        var openings = new List<Opening>();
        int count = 0, wrong = 0;
        foreach (string line in File.ReadLines(file)) {
            if (line.Contains("\"open_us\"")) openings.Add(Read<Opening>(line));
            if (!line.Contains("\"press_us\"")) continue;
            var vector = Read<Vector>(line);
            bool perfect;
            string verdict = openings[vector.opening].Judge(vector.press_us, out perfect);
            ++count;
            if ((verdict != vector.verdict || perfect != vector.perfect) && ++wrong <= 3)
                Console.WriteLine($"  got {verdict}, perfect {perfect}, for {line}");
        }
        Console.WriteLine($"{Path.GetFileName(file)}: {count} vectors, {wrong} wrong");
        return count > 0 && wrong == 0;
    }

    static int Main(string[] files) {
        return Array.FindAll(files, Passes).Length == files.Length ? 0 : 1;
    }
}
