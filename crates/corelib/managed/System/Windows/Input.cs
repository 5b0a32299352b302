// The command of a view model, which is plain data and needs no window.
namespace System.Windows.Input;

public interface ICommand
{
    event EventHandler CanExecuteChanged;

    bool CanExecute(object parameter);
    void Execute(object parameter);
}
