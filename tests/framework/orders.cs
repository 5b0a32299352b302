// Needs the framework: reads XML, filters with an expression tree, and writes and reads JSON.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Text.Json;
using System.Xml.Linq;

XDocument document = XDocument.Parse("""
    <orders>
      <order id="1" customer="Ada" total="12.50" />
      <order id="2" customer="Grace" total="99.95" />
      <order id="3" customer="Ada" total="40" />
    </orders>
    """);
List<Order> orders = document.Descendants("order").Select(ReadOrder).ToList();

Expression<Func<Order, bool>> isLarge = order => order.Total > 20;
Console.WriteLine(isLarge);

string json = JsonSerializer.Serialize(orders.Where(isLarge.Compile(preferInterpretation: true)));
Console.WriteLine(json);
foreach (Order order in JsonSerializer.Deserialize<Order[]>(json))
{
    Console.WriteLine(order);
}

static Order ReadOrder(XElement element) =>
    new((int)element.Attribute("id"), (string)element.Attribute("customer"), (decimal)element.Attribute("total"));

record Order(int Id, string Customer, decimal Total);
