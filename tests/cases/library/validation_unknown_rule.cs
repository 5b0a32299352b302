// With no .NET installed, a rule that the core library lacks stops the program. It is not passed over.
using System;
using System.ComponentModel.DataAnnotations;

var form = new Form();
Console.WriteLine(Validator.TryValidateObject(form, new(form), null, validateAllProperties: true));

class Form
{
    [Phone]
    public string Phone { get; set; } = "not a number";
}
