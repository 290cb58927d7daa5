// Writes Playspace.cs from the C headers, which keep to the few forms that are read here.
//
//   mono generate.exe SOURCE_FOLDER OUTPUT_FILE
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

// A field or a parameter.
class Variable {
  public string Type, Name;

  public Variable(string text) {
    Match parts = Regex.Match(text.Trim(), @"^(.*?)\s*(\w+(\[\d+\])?)$");
    Type = parts.Groups[1].Value;
    Name = parts.Groups[2].Value;
  }

  public bool IsPointer => Type.EndsWith("*") && Type != "const char*";
  // What it points at.
  public string Target =>
      Type.StartsWith("const char*") ? "const char*" : Type.Replace("const ", "").TrimEnd('*');
}

static class Names {
  static readonly Dictionary<string, string> Basic = new Dictionary<string, string> {
    ["bool"] = "PsBool", ["float"] = "float", ["double"] = "double", ["int32_t"] = "int",
    ["uint32_t"] = "uint", ["int64_t"] = "long", ["uint64_t"] = "ulong",
    ["uint8_t"] = "byte", ["const char*"] = "PsText",
  };

  public static string Pascal(string name) => string.Concat(
      name.ToLowerInvariant().Split('_').Select(w => char.ToUpperInvariant(w[0]) + w.Substring(1)));

  public static string Camel(string name) => name[0] + Pascal(name).Substring(1);

  public static string Type(string type) {
    if (Basic.ContainsKey(type)) return Basic[type];
    if (Regex.IsMatch(type, @"^ps_\w+$")) return Pascal(type);
    throw new FormatException("no C# type is known for " + type);
  }
}

// The two faces of a function: as it is imported, and as a host calls it.
class Binding {
  public readonly List<string> Imported = new List<string>(), Public = new List<string>(),
                               Passed = new List<string>(), Before = new List<string>();
  public string ReturnType, ReturnName;
}

class Generator {
  readonly string header;
  readonly StringBuilder output = new StringBuilder();
  readonly Dictionary<string, List<Variable>> structs = new Dictionary<string, List<Variable>>();
  // By the C name of the type that they belong to. "ps" has the rest.
  readonly Dictionary<string, List<string>> methods = new Dictionary<string, List<string>>();
  readonly List<string> imports = new List<string>();
  readonly List<string> order = new List<string>();

  Generator(string text) { header = Regex.Replace(text, "//.*", ""); }

  IEnumerable<string[]> Find(string pattern) =>
      Regex.Matches(header, pattern, RegexOptions.Singleline).Cast<Match>()
          .Select(match => match.Groups.Cast<Group>().Skip(1).Select(g => g.Value).ToArray());

  bool IsSized(string type) => structs.ContainsKey(type) && structs[type][0].Name == "size";
  bool IsHandle(string type) => structs.ContainsKey(type) && structs[type][0].Name == "id";
  bool IsCommand(string type) => IsSized(type) && structs[type][1].Type == "ps_command_type";

  void Line(string line) { output.Append(line).Append('\n'); }

  void AddMethod(string owner, params string[] lines) {
    if (!methods.ContainsKey(owner)) methods[owner] = new List<string>();
    methods[owner].AddRange(lines);
  }

  void WriteEnum(string type, string name, string body) {
    string[] entries = body.Split(',').Select(e => e.Trim()).Where(e => e != "").ToArray();
    string prefix = entries[0];
    do {
      prefix = prefix.Substring(0, prefix.LastIndexOf('_', prefix.Length - 2) + 1);
    } while (!entries.All(entry => entry.StartsWith(prefix)));
    Line($"\n{(body.Contains("<<") ? "[Flags] " : "")}" +
         $"public enum {Names.Type(name)} : {Names.Type(type)} {{");
    foreach (string entry in entries)
      Line($"  {Regex.Replace(entry.Substring(prefix.Length), @"^\w+", m => Names.Pascal(m.Value))},");
    Line("}");
  }

  void ReadStruct(string name, string body) {
    var fields = new List<Variable>();
    foreach (string line in body.Split(';').Where(line => line.Trim() != "")) {
      string[] parts = line.Split(',');
      var first = new Variable(parts[0]);
      fields.Add(first);
      fields.AddRange(parts.Skip(1).Select(part => new Variable(first.Type + part)));
    }
    structs[name] = fields;
    order.Add(name);
  }

  // An array would be an object in C#, so its elements become fields.
  static string FieldNames(string name) {
    Match array = Regex.Match(name, @"(\w+)\[(\d+)\]");
    if (!array.Success) return Names.Pascal(name);
    string stem = Names.Pascal(array.Groups[1].Value);
    int count = int.Parse(array.Groups[2].Value);
    return count == 2 ? $"{stem}Left, {stem}Right"
                      : string.Join(", ", Enumerable.Range(0, count).Select(i => stem + i));
  }

  void WriteStruct(string name) {
    string type = Names.Type(name);
    Line(IsHandle(name) ? $"\npublic partial struct {type} : IDisposable {{" : $"\npublic struct {type} {{");
    foreach (Variable field in structs[name])
      Line($"  public {(field.IsPointer ? "IntPtr" : Names.Type(field.Type))} {FieldNames(field.Name)};");
    if (structs[name][0].IsPointer) {
      string item = Names.Type(structs[name][0].Target);
      Line($"  public {type}(PsPins pins, params {item}[] items) {{");
      Line("    Items = pins.Pin(items);\n    Count = (uint)items.Length;\n  }");
      Line($"  public {item} this[int index] => Native.At<{item}>(Items, Count, index);");
    }
    if (name == "ps_byte_list") {
      Line("  public byte[] ToArray() {\n    var bytes = new byte[Count];");
      Line("    if (Count > 0) Marshal.Copy(Items, bytes, 0, bytes.Length);\n    return bytes;\n  }");
    }
    if (IsHandle(name)) Line("  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }");
    if (methods.ContainsKey(name)) methods[name].ForEach(Line);
    Line("}");
  }

  void BindOutput(Binding binding, Variable parameter, bool returned) {
    string type = Names.Type(parameter.Target), name = Names.Camel(parameter.Name);
    string size = IsSized(parameter.Target) ? $" {{ Size = Native.SizeOf<{type}>() }}" : "()";
    binding.Imported.Add($"ref {type} {name}");
    binding.Passed.Add("ref " + name);
    binding.Before.Add($"{(returned ? "var " : "")}{name} = new {type}{size};");
    if (IsCommand(parameter.Target))
      binding.Before.Add($"{name}.Type = PsCommandType.{type.Substring(2)};");
    if (!returned) binding.Public.Add($"out {type} {name}");
    if (returned) binding.ReturnType = type;
    if (returned) binding.ReturnName = name;
  }

  void BindArray(Binding binding, Variable parameter) {
    string type = Names.Type(parameter.Target), name = Names.Camel(parameter.Name);
    binding.Imported.Add($"[In, Out] {type}[] {name}, uint room");
    binding.Public.Add($"{type}[] {name}");
    binding.Passed.Add($"{name}, (uint){name}.Length");
    binding.Before.Add($"if ({name}.Length > 0) {name}[0].Size = Native.SizeOf<{type}>();");
  }

  void BindInput(Binding binding, Variable parameter) {
    string name = Names.Camel(parameter.Name);
    if (parameter.Type == "const char*") {
      binding.Imported.Add("byte[] " + name);
      binding.Public.Add("string " + name);
      binding.Passed.Add($"Texts.Argument({name}, {binding.Passed.Count})");
      return;
    }
    string type = Names.Type(parameter.IsPointer ? parameter.Target : parameter.Type);
    string by = parameter.IsPointer ? "ref " : "";
    binding.Imported.Add($"{by}{type} {name}");
    binding.Public.Add($"{type} {name}");
    binding.Passed.Add(by + name);
    if (parameter.IsPointer) binding.Before.Add($"{name}.Size = Native.SizeOf<{type}>();");
    if (IsCommand(parameter.Target))
      binding.Before.Add($"{name}.Type = PsCommandType.{type.Substring(2)};");
  }

  void Import(string function, IEnumerable<string> parameters) {
    imports.Add("  [DllImport(Library, CallingConvention = Cdecl)]");
    imports.Add($"  public static extern PsResult {function}({string.Join(", ", parameters)});");
  }

  void BindFunction(bool answers, string function, List<Variable> parameters) {
    string owner = order.FirstOrDefault(
        type => (IsHandle(type) || type == "ps_probe") && function.StartsWith(type + "_")) ?? "ps";
    bool isMethod = parameters[0].Type == owner;
    var binding = new Binding { ReturnType = answers ? "bool" : "void" };
    for (int i = 0; i < parameters.Count; ++i) {
      Variable parameter = parameters[i];
      bool last = i == parameters.Count - 1;
      if (!last && parameters[i + 1].Name == "room") {
        BindArray(binding, parameters[i++]);
      } else if (parameter.IsPointer && (!parameter.Type.StartsWith("const ") || parameter.Type.EndsWith("**"))) {
        BindOutput(binding, parameter, last && !answers);
      } else {
        BindInput(binding, parameter);
      }
    }
    if (isMethod) binding.Public.RemoveAt(0);
    if (isMethod) binding.Passed[0] = "this";
    Import(function, binding.Imported);

    string name = Names.Pascal(function.Substring(owner.Length + 1));
    AddMethod(owner, $"  public {(isMethod ? "" : "static ")}{binding.ReturnType} " +
                     $"{name}({string.Join(", ", binding.Public)}) {{");
    AddMethod(owner, binding.Before.Select(line => "    " + line).ToArray());
    if (function == "ps_world_destroy") AddMethod(owner, "    Callbacks.SetClock(this, null, IntPtr.Zero);");
    AddMethod(owner, $"    {(answers ? "return " : "")}" +
                     $"Native.Check(Native.{function}({string.Join(", ", binding.Passed)}));");
    if (binding.ReturnName != null) AddMethod(owner, $"    return {binding.ReturnName};");
    AddMethod(owner, "  }");
  }

  // The functions that take any command get an overload for each.
  void BindCommand(string command) {
    string type = Names.Type(command);
    BindFunction(false, "ps_world_submit", new List<Variable> {
      new Variable("ps_world world"), new Variable($"const {command}* command") });
    BindFunction(false, "ps_command_encode", new List<Variable> {
      new Variable($"const {command}* command"), new Variable("ps_byte_list* bytes") });
    BindFunction(true, "ps_command_decode", new List<Variable> {
      new Variable("ps_byte_list bytes"), new Variable($"{command}* command") });
    Import("ps_command_init", new[] { $"ref {type} command", "uint size", "PsCommandType type" });
    AddMethod(command, $"  public static {type} Init() {{", $"    var command = new {type}();",
              $"    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<{type}>(),",
              $"                                        PsCommandType.{type.Substring(2)}));",
              "    return command;", "  }");
  }

  // A function that takes a callback or raw bytes is bound in `handWritten`.
  string Generate(string handWritten) {
    foreach (string[] found in Find(@"typedef (\w+) (\w+);\s*enum \{(.*?)\};"))
      WriteEnum(found[0], found[1], found[2]);
    foreach (string[] found in Find(@"typedef struct (\w+) \{(.*?)\}")) ReadStruct(found[0], found[1]);
    foreach (string[] found in Find(@"(ps_result|ps_answer) (ps_\w+)\((.*?)\);")) {
      if (found[2].Contains("void* command") || handWritten.Contains($" {found[1]}(")) continue;
      if (found[2].Contains("void*")) throw new FormatException("bind " + found[1] + " in callbacks.cs.in");
      BindFunction(found[0] == "ps_answer", found[1],
                   found[2].Split(',').Select(text => new Variable(text)).ToList());
    }
    foreach (string command in order.Where(IsCommand)) BindCommand(command);
    order.ForEach(WriteStruct);
    Line("\npublic static class Ps {");
    methods["ps"].ForEach(Line);
    Line("}\n\nstatic partial class Native {");
    imports.ForEach(Line);
    Line("}\n\n}  // namespace Playspace");
    return output.ToString();
  }

  static void Main(string[] arguments) {
    Func<string, string> read = file => File.ReadAllText(Path.Combine(arguments[0], file));
    string headers = string.Concat(new[] { "c_values", "c_commands", "c_views", "c" }.Select(
        name => read($"include/playspace/{name}.h")));
    string handWritten =
        read("src/bindings/csharp/preamble.cs.in") + read("src/bindings/csharp/callbacks.cs.in");
    File.WriteAllText(arguments[1], handWritten + new Generator(headers).Generate(handWritten));
  }
}
