// A dependency container, an object mapper and a test runner, by reflection.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
class CaseAttribute(params object[] values) : Attribute
{
    public object[] Values { get; } = values;
    public object Expected { get; set; }
}

interface IRepository<T> { List<T> Items { get; } }
class Repository<T> : IRepository<T> { public List<T> Items { get; } = []; }
class User { public string Name { get; set; } public int? Age { get; set; } public DayOfWeek Off { get; set; } public TimeSpan Shift { get; init; } }
class UserService(IRepository<User> users, int limit = 2) { public bool Add(User u) { users.Items.Add(u); return users.Items.Count <= limit; } }

class Tests
{
    [Case(6, 3, Expected = 2), Case(1, 0, Expected = 0)] public int Divides(int a, int b) => a / b;
    [Case("ab", Expected = "AB")] public static string Shouts(string text) => text.ToUpper();
}

class Container : IServiceProvider
{
    readonly Dictionary<Type, Type> bindings = new();
    public void Bind(Type service, Type implementation) => bindings.Add(service, implementation);

    public object GetService(Type type)
    {
        if (type.IsGenericType && bindings.TryGetValue(type.GetGenericTypeDefinition(), out var open))
            type = open.MakeGenericType(type.GenericTypeArguments);
        var constructor = type.GetConstructors().OrderByDescending(c => c.GetParameters().Length).First();
        Console.WriteLine($"new {type} by {constructor}");
        return constructor.Invoke(constructor.GetParameters().Select(p => p.HasDefaultValue ? p.DefaultValue : GetService(p.ParameterType)).ToArray());
    }
}

static class Program
{
    static T Map<T>(string text) where T : new()
    {
        var target = new T();
        foreach (string[] pair in text.Split('&').Select(p => p.Split('=', 2)))
        {
            var property = typeof(T).GetProperty(pair[0], BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase);
            var type = Nullable.GetUnderlyingType(property.PropertyType) ?? property.PropertyType;
            object value = type.IsEnum ? Enum.Parse(type, pair[1])
                : typeof(IConvertible).IsAssignableFrom(type) ? Convert.ChangeType(pair[1], type)
                : type.GetMethod("Parse", [typeof(string)]).Invoke(null, [pair[1]]);
            property.SetValue(target, value);
        }
        return target;
    }

    static void Main()
    {
        var container = new Container();
        container.Bind(typeof(IRepository<>), typeof(Repository<>));
        var service = (UserService)container.GetService(typeof(UserService));
        var user = Map<User>("name=Ann&age=41&off=Friday&shift=07:30:00");
        Console.WriteLine(service.Add(user));
        foreach (var p in user.GetType().GetProperties())
            Console.WriteLine($"{p.PropertyType.Name} {p.Name} = {p.GetValue(user)} {Type.GetTypeCode(p.PropertyType)} {p.CustomAttributes.Count()}");
        var tests = Assembly.GetExecutingAssembly().GetTypes().SelectMany(t => t.GetMethods()).Where(m => m.IsDefined(typeof(CaseAttribute)));
        foreach (var method in tests.OrderBy(m => m.MetadataToken))
            foreach (var test in method.GetCustomAttributes<CaseAttribute>())
            {
                Console.Write($"{method.Name}({string.Join(", ", test.Values)}): ");
                try
                {
                    object result = method.Invoke(method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType), test.Values);
                    Console.WriteLine(Equals(result, test.Expected) ? "pass" : "fail");
                }
                catch (TargetInvocationException e) { Console.WriteLine(e.InnerException.Message); }
            }
        Console.WriteLine(MethodBase.GetCurrentMethod().Name + " " + Environment.GetCommandLineArgs().Length);
    }
}
