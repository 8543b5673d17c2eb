//! The text of `--help`.

texts! {
    about_program()
        "Watch a stack solve the knight's tour by backtracking, one push or pop at a time"
        "马踏棋盘：看栈如何一次入栈、一次出栈地回溯求解";
    about_visualizer(help: &str)
        "With no command, it opens the visualizer. There, {help} lists the keys."
        "不带命令时打开演示界面，在其中按 {help} 可查看按键。";
    about_lesson() "Give the lecture as a guided walk-through" "按讲义逐页讲解";
    to_reopen(command: &str) "To open this moment again: {command}" "要再次打开这一时刻：{command}";
    about_lab()
        "Write the search yourself: each save is built, run and shown on the board"
        "实验室：自己动手写搜索，每次保存都会编译、运行并显示在棋盘上";
    help_own_program()
        "Your program's files: tour.c by default. If one is named and is not there, a starter is written"
        "你的程序的各个文件，默认是 tour.c。只给出一个文件而它不存在时会先写出起始文件";
    help_lab_listing() "The language of a new starter" "新的起始文件所用的语言";
    help_compiler() "The compiler, or Python, to use" "所用的编译器或 Python";
    help_input()
        "What your program reads from the keyboard, with \\n for a new line"
        "你的程序从键盘读入的内容，换行写作 \\n";
    help_lab_check() "Check the file once, with no screen" "只检查一次，不打开界面";
    help_starter() "Print the starter" "打印起始文件";
    help_starter_file() "With --source, write the starter here" "与 --source 同用：把起始文件写到这里";
    about_quiz() "Predict each push or pop" "测验：预测每一次入栈或出栈";
    about_play() "Move the knight yourself" "自己动手走马";
    about_race() "Run strategies, starts or orders side by side" "让几种策略、起点或顺序同时比赛";
    about_solve()
        "Print the tour that the search ends with, and its back-offs"
        "输出搜索最终得到的路线和回溯次数";
    about_show()
        "Print the board, Cur, the stack and the counters at a tick"
        "输出某次操作后的棋盘、Cur、栈和计数";
    about_trace() "Print one row a tick" "每次操作输出一行";
    about_analyze()
        "Explain where the back-offs go, and with --path what each next move costs"
        "分析回溯花在哪里；加上 --path 可列出下一步每种走法的代价";
    about_count() "Count the tours exactly" "精确统计路线的条数";
    about_check()
        "Mark students' boards, routes, logs and traces"
        "批改学生的棋盘、路线、日志和跟踪记录";
    about_export() "Write a picture, an animated GIF or a web page" "导出图片、GIF 动画或网页";
    about_completions() "Print a completion script for a shell" "输出 shell 的补全脚本";
    about_man() "Print the manual page" "输出 man 手册页";

    help_size()
        "The board, rows first: 8 or 5x6 [default: 8]"
        "棋盘大小，先行后列：8 或 5x6 [默认：8]";
    help_start()
        "The first square, as row,column from 0 or a chess name: 0,6 or g8"
        "起点，写成 行,列（从 0 起）或国际象棋记法：0,6 或 g8";
    help_path()
        "The tour's first squares, fixed: \"0,0 1,2 0,4\". The search goes on from the last"
        "固定路线开头的几格：\"0,0 1,2 0,4\"。搜索从最后一格接着走";
    help_order()
        "The order of the directions: the lecture's numbers (43218765), eight pairs, or arrays \
         pasted from code [default: 12345678]"
        "方向的顺序：讲义中的编号（43218765）、八个数对，或从代码粘贴的数组 [默认：12345678]";
    help_strategy()
        "How the next direction is chosen [default: plain]"
        "如何选择下一个方向 [默认：plain]";
    help_mistake() "Run the plain search with a classic bug" "带着一个典型错误运行基本回溯";
    help_tick() "A tick: 53, 1,000,000 or 1e12" "第几次操作：53、1,000,000 或 1e12";
    help_tour()
        "Pass the earlier tours, and end at this one [default: 1]"
        "越过前面的路线，到第 N 条为止 [默认：1]";
    help_lane()
        "A lane, such as \"8 2,4 prune\"; give two or three [default: the three strategies]"
        "一条赛道，如 \"8 2,4 prune\"；可给两条或三条 [默认：三种策略]";
    bad_tour(most: usize) "Give a number from 1 to {most}." "请给出 1 到 {most} 之间的整数。";
    help_from() "The first tick" "从第几次操作开始";
    help_to() "The last tick, or end" "到第几次操作为止，或写 end";
    help_format() "The form of the output [default: text]" "输出格式 [默认：text]";
    help_time_limit()
        "Seconds before giving up; 0 for no limit [default: 30]"
        "多少秒后放弃；0 表示不限时 [默认：30]";
    help_max_memory()
        "Memory for exact counting: 512M or 8G [default: 2G]"
        "精确计数可用的内存：512M 或 8G [默认：2G]";
    help_lang() "The language [default: from the locale]" "语言 [默认：跟随系统]";
    help_theme()
        "The colours; auto follows the terminal, and NO_COLOR means mono [default: auto; for \
         export, dark]"
        "配色；auto 跟随终端，设置 NO_COLOR 即为 mono [默认：auto；export 为 dark]";
    help_graphics()
        "Draw the board as a picture; auto does so where the terminal offers it [default: auto]"
        "把棋盘画成图片；auto 表示终端支持时启用 [默认：auto]";
    help_listing()
        "The program that is shown for the plain search [default: c]"
        "基本回溯所显示的程序 [默认：c]";
    help_motion()
        "Whether a push or a pop is seen to move [default: on]"
        "入栈、出栈时是否显示动画 [默认：on]";
    help_ascii() "Draw with ASCII alone" "只用 ASCII 字符绘制";
    help_exact()
        "Count exactly, however much work the limits allow"
        "在时间和内存限制内尽力精确计数";
    help_all() "The cost of every start" "列出每个起点的代价";
    help_seed()
        "The same seed gives the same questions or tasks"
        "随机种子：取同一个数，题目或任务就相同";
    help_page() "Open this page" "直接打开这一页";
    help_contents() "Print the table of contents" "输出目录";
    help_lesson_file() "A lesson of your own, in place of ours" "自己编写的课程文件，代替内置课程";
    help_source() "Print our lesson's file, to start from" "输出内置课程的文件，可在此基础上修改";
    help_check() "Report every mistake in the file, by line" "逐行报告文件中的所有错误";
    help_files() "Files, folders or zips; - is standard input" "文件、文件夹或 zip；- 表示标准输入";
    help_output()
        "The file to write: .svg, .png, .gif or .html"
        "要写入的文件：.svg、.png、.gif 或 .html";
    help_encoding()
        "The encoding of the files read, such as gbk or windows-1252 [default: guessed]"
        "所读文件的编码，如 gbk 或 windows-1252 [默认：自动判断]";
    help_force() "Replace the file if it exists" "文件已存在时覆盖";
    help_only()
        "Draw just the board and these, in the words of a lesson's 'only': \"numbers stack \
         moves\", \"flow hide board\""
        "只画棋盘和这些内容，用词同课程文件里的 only：\"numbers stack moves\"、\"flow hide board\"";
    help_stack() "Draw the stack beside the board" "在棋盘旁画出栈";
    help_speed()
        "A GIF's ticks a second, from 1 to 50 [default: 2]"
        "GIF 每秒的操作次数，1 到 50 [默认：2]";
    help_shell() "The shell" "shell 的种类";
    help_help() "Print help" "显示帮助";
    help_version() "Print the version" "显示版本";
    heading_usage() "Usage:" "用法：";
    heading_commands() "Commands" "命令";
    heading_arguments() "Arguments" "参数";
    heading_options() "Options" "选项";
    heading_examples() "Examples:" "示例：";

    help_lesson_output()
        "Write it as a web page (.html), or with --source as text, and open no screen"
        "写成网页（.html）；与 --source 同用时写成文本。不打开界面";
    help_printed_file() "Write it to this file" "写入这个文件";
    help_web_page() "Write it as a web page, and open no screen" "写成网页，不打开界面";

    about_worksheet()
        "Write a worksheet and a task for each student, and their key"
        "为每位学生生成练习单和编程任务，并附答案";
    help_students() "A class of this many, numbered from 1" "按人数生成，从 1 编号";
    help_roster()
        "The class's names, or numbers and names: text, CSV, .xlsx or .xls"
        "班级名单：姓名，或学号加姓名；文本、CSV、.xlsx 或 .xls";
    help_sheet()
        "The workbook's sheets that hold the students, by name or number"
        "学生所在的工作表（名称或序号，用逗号分隔）";
    help_id_column()
        "The roster's column of student numbers: a heading, or a number from 1"
        "名单中学号所在的列：列标题，或从 1 起的列号";
    help_name_column()
        "Its column of names, or several with commas between them"
        "姓名所在的列；有多列时用逗号分隔";
    help_folder()
        "The folder for sheets.html, key.html and assignments.csv"
        "存放 sheets.html、key.html 和 assignments.csv 的文件夹";
    help_assignments()
        "Mark each student against their own row of this assignments.csv"
        "按这份 assignments.csv，用每位学生自己的任务批改";
    help_report()
        "Write the report to a file; an .xlsx or a .csv opens in Excel"
        "把报告写入文件；.xlsx 或 .csv 可直接用 Excel 打开";

    about_instrument()
        "Copy a program so that it prints each write to its board, for check"
        "生成程序的副本，使它打印对棋盘的每一次写入，供 check 检查";
    help_program() "The source, in C, C++, Java or Python" "源程序，可以是 C、C++、Java 或 Python";
    help_board()
        "The array that is the board, if that is not clear"
        "作为棋盘的数组名（无法自动判断时给出）";
    help_copy()
        "Where to write the copy [default: traced/ beside the source]"
        "副本的位置 [默认：源程序旁的 traced/ 文件夹]";

    about_replay()
        "Watch a student's own run, from what it printed"
        "根据程序的输出，回放学生自己的搜索过程";
    help_log() "What the program printed; - is standard input" "程序的输出；- 表示标准输入";
}
