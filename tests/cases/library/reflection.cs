// Names of types, their members and attributes, and calling them late.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Zoo;

foreach (Type type in new[] { typeof(int), typeof(string[]), typeof(int[,][]), typeof(List<>), typeof(Dictionary<string, int?>), typeof(Dog.Collar),
    typeof(Size), typeof(IPet), typeof(int*), typeof(int).MakeByRefType(), typeof(Action<int>), typeof(Cage<Dog>.Lock), typeof(void) })
{
    Show(type, type.Name, type.Namespace, type.BaseType, type.IsValueType, type.IsClass, type.IsPrimitive, type.IsGenericType, type.IsNested, type.IsSealed,
        type.GetElementType(), Type.GetTypeCode(type));
}
Show(typeof(List<int>).FullName, typeof(Dog.Collar).FullName, typeof(Cage<>).GetGenericArguments()[0].Name, Nullable.GetUnderlyingType(typeof(int?)));
Show(Type.GetType("Zoo.Dog+Collar"), Type.GetType("System.Collections.Generic.List`1[[System.Int32, mscorlib]][]"), Type.GetType("Nothing") == null);
Show(typeof(IPet).IsAssignableFrom(typeof(Dog)), typeof(Dog).IsSubclassOf(typeof(Animal)), typeof(IEnumerable<object>).IsAssignableFrom(typeof(List<string>)));
Show(typeof(Cage<>).MakeGenericType(typeof(Dog)) == typeof(Cage<Dog>), typeof(Cage<int>).GetGenericTypeDefinition(), typeof(Dog).GetInterfaces()[0]);
Show(Assembly.GetExecutingAssembly().GetTypes().Where(type => typeof(IPet).IsAssignableFrom(type)).Select(type => type.Name).Order().ToArray());

const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
Show(typeof(Dog).GetMethods());
Show(typeof(Dog).GetProperties());
Show(typeof(Dog).GetFields(All));
Show(typeof(Dog).GetConstructors());
Show(typeof(Size).GetFields(BindingFlags.Public | BindingFlags.Static).Select(field => field.GetValue(null) + "=" + field.GetRawConstantValue()).ToArray());

var dog = (Dog)Activator.CreateInstance(typeof(Dog), "Rex", (short)3);
typeof(Dog).GetProperty("Name").SetValue(dog, "Max");
typeof(Dog).GetField("weight", All).SetValue(dog, 4.5);
Show(dog.Name, typeof(Dog).GetField("weight", All).GetValue(dog), typeof(Animal).GetMethod("Speak").Invoke(dog, null), typeof(Dog).GetField("Count").GetValue(null));
Show(typeof(Dog).GetProperty("Item").GetValue(dog, [1]), typeof(Dog).GetMethod("Echo").MakeGenericMethod(typeof(Size)).Invoke(null, [Size.Large]));
object[] arguments = [5, null, Type.Missing];
MethodInfo split = typeof(Dog).GetMethod("Split");
split.Invoke(dog, arguments);
Show(arguments[0], arguments[1]);
Show(split.GetParameters().Select(p => $"{p.Position} {p} {p.IsOut} {p.HasDefaultValue} {p.DefaultValue}").ToArray());
object collar = Activator.CreateInstance(typeof(Dog.Collar));
typeof(Dog.Collar).GetProperty("Length").SetValue(collar, 12);
Show(((Dog.Collar)collar).Length, Activator.CreateInstance<Dog>().Name, Activator.CreateInstance(typeof(int?)) == null);

Func<string> speak = typeof(Animal).GetMethod("Speak").CreateDelegate<Func<string>>(dog);
var name = (Func<Dog, string>)Delegate.CreateDelegate(typeof(Func<Dog, string>), typeof(Dog).GetProperty("Name").GetMethod);
typeof(Dog).GetEvent("Barked").AddEventHandler(dog, new Action(() => Show("barked")));
Show(speak(), speak.Method, speak.Method.DeclaringType, speak.Target == dog, name(dog), name.DynamicInvoke(dog));

Show(typeof(Dog).GetCustomAttributes<NoteAttribute>().ToArray());
Show(typeof(Dog).GetCustomAttributes(typeof(NoteAttribute), false).Length, typeof(Dog).GetMethod("Speak").GetCustomAttribute<NoteAttribute>());
Show(typeof(Size).GetField("Large").GetCustomAttribute<System.ComponentModel.DescriptionAttribute>().Description, Attribute.IsDefined(typeof(IPet), typeof(NoteAttribute)));

Try(() => typeof(Dog).GetMethod("Fail").Invoke(dog, null));
Try(() => split.Invoke(dog, []));
Try(() => split.Invoke(null, arguments));
Try(() => split.Invoke("text", arguments));
Try(() => typeof(Dog).GetProperty("Name").SetValue(dog, 1));
Try(() => typeof(Dog).GetProperty("Item").SetValue(dog, 'c', [1]));
Try(() => typeof(Dog).GetMethod("Feed"));
Try(() => Activator.CreateInstance(typeof(Animal)));
Try(() => Activator.CreateInstance(typeof(Dog), 1));
Try(() => Activator.CreateInstance(typeof(NoteAttribute)));
Try(() => Delegate.CreateDelegate(typeof(Action), split));

static void Show(params object[] values) => Console.WriteLine(string.Join(" / ", values));

static void Try(Action action)
{
    try { action(); Show("no exception"); }
    catch (Exception e) { Show(e.GetType().Name, e.Message); }
}

namespace Zoo
{
    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    class NoteAttribute(string text, Size size = Size.Small, params object[] extras) : Attribute
    {
        public Type Kind { get; set; }
        public int[] Scores;
        public override string ToString() => $"{text} {size} [{string.Join(",", extras)}] {Kind} {Scores?.Sum()}";
    }

    enum Size : byte { Small = 1, [System.ComponentModel.Description("a big one")] Large = 9 }
    interface IPet;
    class Cage<T> { public class Lock; }

    [Note("base")]
    abstract class Animal
    {
        protected int legs = 4;
        public string Name { get; set; } = "nameless";
        [Note("speaks")] public virtual string Speak() => "...";
    }

    [Note("dog", Size.Large, 1, "two", 3.5, Size.Small, typeof(List<int>), Kind = typeof(Dog.Collar), Scores = [1, 2, 3])]
    class Dog : Animal, IPet
    {
        public const string Sound = "woof";
        public static int Count = 41;
        private double weight;

        public Dog() { }
        public Dog(string name, long age) => (Name, Count) = (name, Count + 1);

        public event Action Barked;
        public char this[int index] => Name[index];

        public override string Speak() { Barked?.Invoke(); return Sound + weight; }
        public static T Echo<T>(T value) => value;
        public void Split(ref int value, out string text, int parts = 2) => (value, text) = (value / parts, "halved");
        public void Fail() => throw new InvalidOperationException("no");
        public void Feed(int grams) { }
        public void Feed(List<string> foods) { }

        public struct Collar { public int Length { get; set; } }
    }
}
